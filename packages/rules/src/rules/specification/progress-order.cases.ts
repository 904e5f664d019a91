import { type Cases, legacy, type Script } from '../../testing/script.ts';

const calling = (script = legacy()): Script =>
  script.request('tools/call', { name: 'add', _meta: { progressToken: 't' } });
const at = (progress: number): Record<string, unknown> => ({ progressToken: 't', progress });

export const cases: Cases = {
  valid: {
    'rising fractions': calling().notify('progress', at(0)).notify('progress', at(0.5)),
    'a new count in a new request': calling(
      calling()
        .notify('progress', at(5))
        .reply({ result: { content: [] } }),
    ).notify('progress', at(1)),
  },
  invalid: [
    ['error: Progress didn’t increase. 2, then 2', calling().notify('progress', at(2)).notify('progress', at(2))],
  ],
};
