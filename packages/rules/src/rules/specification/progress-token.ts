import { opposite } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const progressToken: Rule = {
  id: 'progress-token',
  severity: 'error',
  summary: 'Progress for a token that no request gave, or after the reply.',
  why: 'Progress must only name the token of a request that is still open. Clients report any other as an error.',
  fix: 'Take the token from the request’s _meta.progressToken, send no progress when there is none, and await each notification before replying.',
  source: SPEC.progress,
  create: (report, session) => ({
    message({ method, dir, sender, params: { progressToken: token } }) {
      if (method !== 'notifications/progress' || token === undefined || token === null) return;
      const request = session.requestWithToken(opposite(dir), token);
      const path = ['params', 'progressToken'];
      if (request?.progressToken !== token && !session.forgetful) {
        report({
          message: `${sender} sent progress for a token that no request gave.`,
          evidence: JSON.stringify(token),
          path,
        });
      } else if (request?.state === 'answered') {
        // Two HTTP streams can overtake each other on the way.
        report({
          message: `${sender} sent progress after its reply.`,
          path,
          severity: session.transport === 'http' ? 'warning' : 'error',
        });
      }
    },
  }),
};
