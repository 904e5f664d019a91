import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a name that just fits': legacy().tool({ name: 'a'.repeat(52) }),
  },
  invalid: [
    ['warning: The full name is over 63 characters, so Gemini CLI', legacy().tool({ name: 'a'.repeat(54) })],
    ['info: The full name is over 64 characters, so Codex', legacy().tool({ name: 'a'.repeat(53) })],
    ['Cline can’t give its model this name', legacy().tool({ name: 'notes.add' })],
  ],
};
