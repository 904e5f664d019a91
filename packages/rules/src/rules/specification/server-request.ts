import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const serverRequest: Rule = {
  id: 'server-request',
  severity: 'error',
  summary: 'A request from a server of 2026-07-28.',
  why: 'From 2026-07-28 a server must not send requests. Clients don’t answer them.',
  fix: 'Return a result with "resultType": "input_required" and the question in "inputRequests". The client then calls again with the answer.',
  source: SPEC.inputRounds,
  create: (report, session) => ({
    message({ type, dir, method }) {
      if (session.modern && type === 'request' && dir === 'in')
        report({ message: `The server sent ${method} as a request of its own.`, path: ['method'] });
    },
  }),
};
