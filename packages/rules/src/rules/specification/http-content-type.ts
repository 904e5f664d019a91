import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const STREAM = 'text/event-stream';

export const httpContentType: Rule = {
  id: 'http-content-type',
  severity: 'error',
  summary: 'A Streamable HTTP reply that is labelled neither as JSON nor as an event stream.',
  why: 'The reply to a request must be application/json or text/event-stream. Clients built on the official SDKs refuse any other, whatever the body holds.',
  fix: 'Set the Content-Type header. To a GET, answer with text/event-stream or with 405.',
  source: SPEC.httpSending,
  create: (report, session) => ({
    exchange({ request: { method }, response: { status, headers }, carried }) {
      if (session.transport !== 'http' || status !== 200) return;
      const type = headers['content-type']?.split(';')[0]?.trim().toLowerCase();
      const has = type ? `the content type ${type}` : 'no content type';
      if (carried === 'request' && type !== STREAM && type !== 'application/json')
        report({ message: `The reply to a request has ${has}.` });
      if (method === 'GET' && session.identity && type !== STREAM)
        report({ message: `The reply to GET has ${has}.`, source: SPEC.httpListening(session.revision) });
    },
  }),
};
