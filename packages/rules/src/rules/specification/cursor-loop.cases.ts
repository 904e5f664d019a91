import { type Cases, legacy, type Script } from '../../testing/script.ts';

const page = (script: Script, cursor?: string, nextCursor?: string): Script =>
  script.ask('tools/list', { cursor }, { tools: [], nextCursor });

export const cases: Cases = {
  valid: {
    'the same cursor in two readings': page(page(page(page(legacy(), undefined, 'a'), 'a'), undefined, 'a'), 'a'),
  },
  invalid: [
    ['warning: The pages of tools/list never end. "nextCursor": ""', page(page(legacy(), undefined, ''), '', '')],
  ],
};
