import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'one reply to each use of an id': legacy()
      .request('ping')
      .client({ id: 2, method: 'ping' })
      .reply({ result: {} })
      .reply({ result: {} }),
    'an id used again after a restart': legacy()
      .call()
      .start()
      .client({ id: 2, method: 'ping' })
      .server({ id: 2, result: {} }),
  },
  invalid: [
    [
      'error: The server replied twice to one tools/call request',
      legacy()
        .call()
        .reply({ result: { content: [] } }),
    ],
  ],
};
