import { type Cases, overHttp, type Script } from '../../testing/script.ts';

const labelled = (type: string): Script =>
  overHttp().http({ body: { method: 'ping' }, status: 200, headers: { 'content-type': type } });

export const cases: Cases = {
  valid: {
    'JSON with a charset': labelled('Application/JSON; charset=utf-8'),
    'an event stream': labelled('text/event-stream'),
  },
  invalid: [
    ['error: The reply to a request has the content type text/plain', labelled('text/plain')],
    ['The reply to GET has no content type', overHttp().http({ method: 'GET', status: 200 })],
  ],
};
