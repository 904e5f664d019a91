import { type Cases, legacy, type Script } from '../../testing/script.ts';

const given = (secret: string): Script => legacy({ secrets: () => [secret] });

export const cases: Cases = {
  valid: {
    'a secret in what the client sends': given('sk-12345678').call({}, { key: 'sk-12345678' }),
    'a secret too short to tell from chance': given('3').call(),
  },
  invalid: [
    [
      'warning: A secret that the server was given appears on stderr',
      given('sk-12345678').add({ kind: 'stderr', text: 'Using sk-12345678' }),
    ],
    ['in its output', given('pass"word\\1').call({ content: [{ type: 'text', text: 'pass"word\\1' }] })],
  ],
};
