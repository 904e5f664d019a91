import { type Cases, legacy, overHttp } from '../../testing/script.ts';

const body = { method: 'notifications/initialized' };

export const cases: Cases = {
  valid: {
    '202 and 405': overHttp().http({ body, status: 202 }).http({ method: 'GET', status: 405 }),
    'a refused notification': overHttp().http({ body, status: 400 }),
    '202 to a request over HTTP+SSE': legacy({ transport: 'sse' }).http({ body: { method: 'ping' }, status: 202 }),
  },
  invalid: [
    ['error: A notification got HTTP 200', overHttp().http({ body, status: 200 })],
    ['A request got HTTP 202', overHttp().http({ body: { method: 'ping' }, status: 202 })],
    ['error: GET got HTTP 404', overHttp().http({ method: 'GET', status: 404 })],
    ['warning: GET got HTTP 404', overHttp().http({ method: 'GET', sent: { 'Mcp-Session-Id': 's' }, status: 404 })],
  ],
};
