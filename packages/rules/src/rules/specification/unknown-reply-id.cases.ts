import { type Cases, legacy, overHttp } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a late reply to a cancelled request': legacy()
      .request('ping')
      .client({ method: 'notifications/cancelled', params: { requestId: 2 } })
      .reply({ result: {} }),
    'an error about text that we could not read': legacy()
      .client('{"jsonrpc":"2.0","id":7}')
      .server({ id: 7, error: { code: -32600, message: 'Invalid' } }),
    'a refusal on the request’s own exchange': overHttp().http({
      body: { method: 'ping' },
      status: 400,
      reply: { id: 'server-error', error: { code: -32600, message: 'No' } },
    }),
  },
  invalid: [
    ['error: The server replied with an id that no request had. "id": 99', legacy().server({ id: 99, result: {} })],
    ['changed the type', legacy().request('ping').reply({ id: '2', result: {} })],
  ],
};
