import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'dots and hyphens': legacy().tool({ name: 'admin.list-users_2' }),
  },
  invalid: [
    ['warning: The tool’s name has a space', legacy().tool({ name: 'get user' })],
    ['over 128 characters', legacy().tool({ name: 'a'.repeat(129) })],
  ],
};
