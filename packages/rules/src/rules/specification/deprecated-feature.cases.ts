import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'logging before 2026-07-28': legacy().notify('message', { level: 'info', data: '' }),
  },
  invalid: [
    ['warning: The server uses the HTTP+SSE transport', legacy({ transport: 'sse' })],
    [
      'info: The server uses roots',
      modern().call({ resultType: 'input_required', inputRequests: { a: { method: 'roots/list' } } }),
    ],
  ],
};
