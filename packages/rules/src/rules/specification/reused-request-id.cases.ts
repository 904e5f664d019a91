import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'the same id in each direction': legacy().request('ping').server({ id: 2, method: 'ping' }),
  },
  invalid: [
    [
      'error: The server sent a request with the id of one that is still open',
      legacy().server({ id: 1, method: 'ping' }).server({ id: 1, method: 'ping' }),
    ],
  ],
};
