import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    '-32002 before 2026-07-28': legacy().refuse('resources/read', -32002),
    'defined and private codes': modern().refuse('tools/call', -32021).refuse('tools/call', 404),
  },
  invalid: [
    ['error: The error code -32002 is retired', modern().refuse('resources/read', -32002)],
    ['-32050 is reserved', modern().refuse('tools/call', -32050)],
  ],
};
