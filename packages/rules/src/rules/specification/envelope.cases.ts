import { type Cases, legacy, type Script } from '../../testing/script.ts';

const replying = (fields: Record<string, unknown>): Script => legacy().request('ping').reply(fields);

export const cases: Cases = {
  valid: {
    'a result and an error': legacy().call().refuse('ping', -32603),
    'a parse error with a null id': legacy()
      .client('{oops')
      .server({ id: null, error: { code: -32700, message: 'Parse error' } }),
    'a malformed request from our own user': legacy().client('{"id":7,"method":"ping"}'),
  },
  invalid: [
    ['error: The server sent a message whose "jsonrpc" is missing', replying({ jsonrpc: undefined, result: {} })],
    ['"error": null beside "result"', replying({ result: {}, error: null })],
    ['"result": null beside "error"', replying({ result: null, error: { code: 1, message: 'No' } })],
    ['"result" that is null', replying({ result: null })],
    ['"error" that is not an object', replying({ error: 'No' })],
    ['"code" is the string "E1"', replying({ error: { code: 'E1', message: 'No' } })],
    ['"message" is missing', replying({ error: { code: 1 } })],
    ['"id" is null', replying({ id: null, result: {} })],
    ['no "method", "result" or "error"', replying({})],
    ['a notification with an "id"', legacy().server({ id: 1, method: 'notifications/tools/list_changed' })],
    [
      'error: The client sent "params" that is an array',
      legacy({ source: 'tap' }).client({ id: 5, method: 'ping', params: [] }),
    ],
  ],
};
