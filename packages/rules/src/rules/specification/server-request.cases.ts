import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a request before 2026-07-28': legacy().server({ id: 1, method: 'ping' }),
  },
  invalid: [['error: The server sent roots/list as a request', modern().server({ id: 1, method: 'roots/list' })]],
};
