import { type Cases, legacy, tool } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a list read twice': legacy().tool().tool(),
    'a page asked for out of turn': legacy()
      .tool()
      .ask('tools/list', { cursor: 'x' }, { tools: [tool()] }),
  },
  invalid: [
    [
      'warning: Two tools have the name "a". at result.tools.1.name',
      legacy().tools(tool({ name: 'a' }), tool({ name: 'a' }), tool({ name: 'b' })),
    ],
    [
      'the name "add"',
      legacy()
        .ask('tools/list', {}, { tools: [tool()], nextCursor: '2' })
        .ask('tools/list', { cursor: '2' }, { tools: [tool()] }),
    ],
  ],
};
