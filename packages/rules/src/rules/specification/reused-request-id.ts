import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const reusedRequestId: Rule = {
  id: 'reused-request-id',
  severity: 'error',
  summary: 'A request with the id of one that is still open.',
  why: 'An id must not be used again while its request is open, or nobody can tell which one a reply answers.',
  fix: 'Take ids from a counter.',
  source: SPEC.messages,
  create: (report, session) => ({
    message({ type, dir, id, sender }) {
      const earlier = type === 'request' ? session.request(dir, id) : undefined;
      // Over HTTP, several clients may pass through one tap.
      if (
        (dir === 'out' || session.log.header.source === 'tap') &&
        (session.transport === 'http' || session.transport === 'sse')
      )
        return;
      if (earlier?.state !== 'open' || earlier.id !== id || session.log.index.isProbe(earlier.seq)) return;
      report({
        message: `${sender} sent a request with the id of one that is still open.`,
        evidence: `"id": ${JSON.stringify(id)}`,
        path: ['id'],
      });
    },
  }),
};
