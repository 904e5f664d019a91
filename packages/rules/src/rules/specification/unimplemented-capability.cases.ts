import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'no templates': legacy().refuse('resources/templates/list', -32601),
    'an undeclared list': legacy({ capabilities: {} }).refuse('tools/list', -32601),
  },
  invalid: [
    ['error: The server declares "prompts" but doesn’t know prompts/list', modern().refuse('prompts/list', -32601)],
    ['warning: The server declares "logging"', legacy().refuse('logging/setLevel', -32601)],
  ],
};
