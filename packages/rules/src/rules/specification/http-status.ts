import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const httpStatus: Rule = {
  id: 'http-status',
  severity: 'error',
  summary: 'A Streamable HTTP status other than the one that the specification fixes.',
  why: 'An accepted notification or reply must get 202 with no body, a request must get a reply, and a GET must get an event stream or 405. Clients choose what to do next by the status.',
  fix: 'Answer with the status that the message names.',
  source: SPEC.httpSending,
  create: (report, session) => ({
    exchange({ request, response: { status = 0 }, carried }) {
      if (session.transport !== 'http') return;
      const succeeded = status >= 200 && status < 300;
      if (carried === 'request' && (status === 202 || status === 204)) {
        report({ message: `A request got HTTP ${status} and no reply; it must get 200 with JSON or an event stream.` });
      } else if ((carried === 'notification' || carried === 'response') && succeeded && status !== 202) {
        report({ message: `A ${carried} got HTTP ${status}; it must get 202 with no body.` });
      } else if (
        request.method === 'GET' &&
        session.identity &&
        !session.modern &&
        [400, 404, 500, 501].includes(status) &&
        !request.headers['last-event-id']
      ) {
        // With a session, these may also mean that it has ended.
        const severity = request.headers['mcp-session-id'] ? 'warning' : 'error';
        report({
          message: `GET got HTTP ${status}; a server with no event stream must answer 405.`,
          severity,
          source: SPEC.httpListening(session.revision),
        });
      }
    },
  }),
};
