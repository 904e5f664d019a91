import { type Cases, legacy, modern, overHttp } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a refusal of its origin': overHttp().http({
      body: { method: 'ping' },
      status: 403,
      reply: { id: null, error: { code: -32000, message: 'No' } },
    }),
    'a refusal in 2026-07-28, which has no ping': modern().refuse('ping', -32601),
  },
  invalid: [
    ['warning: The server answered ping with an error', legacy().refuse('ping', -32601)],
    [
      'warning: The server didn’t answer',
      legacy()
        .request('ping')
        .add({ kind: 'abandon', id: 2, reason: 'timeout', cause: { code: 'TIMEOUT', message: '' } }),
    ],
  ],
};
