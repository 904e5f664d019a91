import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    '2,048 characters': legacy().tool({ description: 'a'.repeat(2048) }),
  },
  invalid: [
    ['warning: "description" has 4,097 characters', legacy().tool({ description: 'a'.repeat(4097) })],
    ['info: "instructions" has 2,049 characters', legacy({ handshake: { instructions: 'a'.repeat(2049) } })],
  ],
};
