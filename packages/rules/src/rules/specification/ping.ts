import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const ping: Rule = {
  id: 'ping',
  severity: 'warning',
  summary: '`ping` refused or left unanswered, in a revision that has it.',
  why: 'Ping is optional, but whoever gets one is to answer promptly with an empty result. Hosts that ping take anything else for a dead connection.',
  fix: 'Answer ping with "result": {}.',
  source: SPEC.ping,
  create(report, session) {
    const applies = (method: string | undefined): boolean =>
      method === 'ping' && session.identity !== undefined && !session.modern;
    return {
      message({ request, error, sender, httpStatus = 200 }) {
        const afterHandshake = request && request.seq > (session.identity?.reply.seq ?? 0);
        // An HTTP refusal is about the request's credentials, origin or session, and not about ping.
        if (!error || !afterHandshake || httpStatus >= 400 || !applies(request.method)) return;
        report({ message: `${sender} answered ping with an error.` });
      },
      entry({ entry }) {
        if (
          entry.kind !== 'abandon' ||
          entry.reason !== 'timeout' ||
          !applies(session.request('out', entry.id)?.method)
        )
          return;
        report({ message: 'The server didn’t answer ping in time.' });
      },
    };
  },
};
