import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'none before 2026-07-28': legacy().tool(),
    'none on a call': modern().call({ ttlMs: undefined }),
  },
  invalid: [
    ['error: "ttlMs" is missing', modern().ask('tools/list', {}, { tools: [], ttlMs: undefined })],
    ['"ttlMs" is the number -1', modern({ handshake: { ttlMs: -1 } })],
    [
      'differ in "cacheScope"',
      modern()
        .ask('tools/list', {}, { tools: [], nextCursor: 'a' })
        .ask('tools/list', { cursor: 'a' }, { tools: [], cacheScope: 'public' }),
    ],
  ],
};
