import { type Cases, legacy, modern, type Script } from '../../testing/script.ts';

const outputSchema = {
  type: 'object',
  properties: { sum: { type: 'integer' }, ids: { uniqueItems: true, items: { type: 'integer' } } },
  required: ['sum'],
};
const listed = (script = legacy()): Script => script.tool({ outputSchema });
const many = { structuredContent: { ids: Array(10_001).fill(1) } };

export const cases: Cases = {
  valid: {
    'a result that matches': listed().call({ structuredContent: { sum: 3 } }),
    'a tool error': listed().call({ isError: true }),
    'a revision without structured content': listed(legacy({ revision: '2025-03-26' })).call(),
    'a schema that has since been dropped': listed().tool().call(),
    'numbers that differ only beyond a double': listed()
      .request('tools/call', { name: 'add' })
      .server(
        '{"jsonrpc":"2.0","id":3,"result":{"content":[],"structuredContent":{"sum":1.0,"ids":[9007199254740992,9007199254740993]}}}',
      ),
  },
  invalid: [
    [
      'error: The server’s result breaks the tool’s own outputSchema at structuredContent.sum. sum must be an integer',
      listed().call({ structuredContent: { sum: '3' } }),
    ],
    ['has no "structuredContent"', listed().call()],
    [
      'at result.result.structuredContent.sum',
      listed(modern())
        .call({ resultType: 'task', taskId: 't', content: undefined })
        .ask(
          'tasks/get',
          { taskId: 't' },
          { taskId: 't', status: 'completed', result: { content: [], structuredContent: {} } },
        ),
    ],
    ['info: "structuredContent" was not checked', listed().call(many)],
    ['sum is required', listed(legacy({ thorough: true })).call(many)],
  ],
};
