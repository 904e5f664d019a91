import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a description': legacy().tool(),
  },
  invalid: [
    ['warning: The tool has no description', legacy().tool({ description: ' ' })],
    ['info: The prompt has no description', legacy().ask('prompts/list', {}, { prompts: [{ name: 'p' }] })],
  ],
};
