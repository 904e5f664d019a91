import { type Cases, legacy, type Script } from '../../testing/script.ts';

const calling = (): Script => legacy().request('tools/call', { name: 'add', _meta: { progressToken: 7 } });
const progress = { progressToken: 7, progress: 1 };

export const cases: Cases = {
  valid: {
    'progress during a call': calling().notify('progress', progress),
    'progress of a task': calling()
      .reply({ result: { task: { taskId: 't' } } })
      .notify('progress', progress),
    'progress that crossed a cancellation': calling()
      .client({ method: 'notifications/cancelled', params: { requestId: 2 } })
      .notify('progress', progress),
  },
  invalid: [
    ['error: The server sent progress for a token that no request gave', legacy().notify('progress', progress)],
    ['no request gave. "7"', calling().notify('progress', { ...progress, progressToken: '7' })],
    [
      'after its reply',
      calling()
        .reply({ result: { content: [] } })
        .notify('progress', progress),
    ],
  ],
};
