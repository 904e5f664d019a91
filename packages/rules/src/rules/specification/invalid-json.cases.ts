import { type Cases, legacy, overHttp } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a print on stdout, which has its own rule': legacy().server('Listening'),
  },
  invalid: [
    [
      'error: The server sent text that is not a JSON-RPC message',
      legacy().server('{"jsonrpc":"2.0","id":2,"result":{"mean":NaN}}'),
    ],
    ['not a JSON-RPC message', legacy().server("{'jsonrpc': '2.0', 'id': 2}")],
    ['not a JSON-RPC message. OK', overHttp().server('OK')],
  ],
};
