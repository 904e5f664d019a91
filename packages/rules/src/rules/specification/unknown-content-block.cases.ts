import { type Cases, legacy } from '../../testing/script.ts';

const link = { type: 'resource_link', uri: 'note://1', name: 'one' };

export const cases: Cases = {
  valid: {
    'a resource link': legacy().call({ content: [link] }),
  },
  invalid: [
    [
      'warning: The content type "future" is not in the protocol. at result.content.1.type',
      legacy().call({ content: [link, { type: 'future' }] }),
    ],
    ['came with 2025-06-18', legacy({ revision: '2024-11-05' }).call({ content: [link] })],
    [
      'at result.messages.0.content.type',
      legacy().ask('prompts/get', { name: 'a' }, { messages: [{ role: 'user', content: { type: 'json' } }] }),
    ],
  ],
};
