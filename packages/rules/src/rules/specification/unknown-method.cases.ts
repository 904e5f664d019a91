import { UNKNOWN_METHOD } from '../../probes.ts';
import { type Cases, legacy, modern, type Script } from '../../testing/script.ts';

const posted = (status: number): Script =>
  modern({ transport: 'http' }).http({
    body: { method: UNKNOWN_METHOD },
    status,
    reply: { error: { code: -32601, message: 'No' } },
  });

export const cases: Cases = {
  valid: {
    '-32601': legacy().refuse(UNKNOWN_METHOD, -32601),
    '404 with -32601': posted(404),
  },
  invalid: [
    ['error: An unknown method got HTTP 200', posted(200)],
    ['info: An unknown method got the code -32602', legacy().refuse(UNKNOWN_METHOD, -32602)],
    ['with a result', legacy().ask(UNKNOWN_METHOD, {}, {})],
    [
      'warning: A method that doesn’t exist got no JSON-RPC answer',
      legacy()
        .request(UNKNOWN_METHOD)
        .add({ kind: 'abandon', id: 2, reason: 'timeout', cause: { code: 'TIMEOUT', message: '' } }),
    ],
    ['error: The server ended', legacy().request(UNKNOWN_METHOD).add({ kind: 'end', by: 'server', exitCode: 1 })],
  ],
};
