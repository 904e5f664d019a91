import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const sessionId: Rule = {
  id: 'session-id',
  severity: 'error',
  summary: 'An `Mcp-Session-Id` with a space or a character outside ASCII.',
  why: 'A session id must be visible ASCII only, since it travels in a header.',
  fix: 'Use a random UUID.',
  source: SPEC.httpSession,
  create: (report, session) => ({
    exchange({ response }) {
      if (!session.modern && /[^!-~]/.test(response.headers['mcp-session-id'] ?? ''))
        report({ message: 'The session id has a character that is not visible ASCII.' });
    },
  }),
};
