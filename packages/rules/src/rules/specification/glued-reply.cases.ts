import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a print on a line of its own': legacy().server('working...').call(),
  },
  invalid: [
    [
      'error: A reply is glued to the end of other output. Real hosts will hang here. working...',
      legacy().request('ping').server('working...{"jsonrpc":"2.0","id":2,"result":{}}'),
    ],
    ['byte order mark', legacy().request('ping').server('\uFEFF{"jsonrpc":"2.0","id":2,"result":{}}')],
  ],
};
