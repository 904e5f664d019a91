import { type Cases, legacy, modern, type Script } from '../../testing/script.ts';

const block = (fields: Record<string, unknown>): Script => legacy().call({ content: [fields] });

export const cases: Cases = {
  valid: {
    'unknown fields': legacy().call({ extra: null }),
    'an embedded blob': block({ type: 'resource', resource: { uri: 'note://1', blob: 'AA==' } }),
    'any structured value in 2026-07-28': modern().call({ structuredContent: [1] }),
    'a request for input': modern().ask(
      'prompts/get',
      { name: 'a' },
      { resultType: 'input_required', requestState: 's' },
    ),
    'a task in place of a result': legacy().ask('tools/call', { name: 'add' }, { task: { taskId: 't' } }),
  },
  invalid: [
    ['error: "content" is the string "3"; it must be an array. at result.content', legacy().call({ content: '3' })],
    ['at result.content.0.text', block({ type: 'text', text: 3 })],
    ['base64', block({ type: 'image', mimeType: 'image/png', data: 'data:image/png;base64,AA==' })],
    ['"structuredContent" is an array', legacy().call({ structuredContent: [1] })],
    ['leave an optional field out', legacy().ask('tools/list', {}, { tools: [], nextCursor: null })],
    ['at result.serverInfo.version', legacy({ handshake: { serverInfo: { name: 'notes' } } })],
    [
      '"role" is the string "system"',
      legacy().ask(
        'prompts/get',
        { name: 'a' },
        { messages: [{ role: 'system', content: { type: 'text', text: '' } }] },
      ),
    ],
    ['100 values', legacy().ask('completion/complete', {}, { completion: { values: Array(101).fill('a') } })],
  ],
};
