import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const invalidUtf8: Rule = {
  id: 'invalid-utf8',
  severity: 'error',
  summary: 'A message whose bytes are not UTF-8.',
  why: 'Messages must be UTF-8. A host garbles the text, or stops reading the stream.',
  fix: 'Set the stream’s encoding to UTF-8. For Python on Windows, set PYTHONUTF8=1.',
  source: SPEC.transports,
  create: (report, session) => ({
    entry({ entry, frame }) {
      if (entry.kind !== 'message' || entry.base64 === undefined || !frame?.messages.length) return;
      const word = /\p{L}{0,12}\uFFFD\p{L}{0,12}/u.exec(entry.text.slice(0, 10_000))?.[0];
      // The first revision doesn't name an encoding.
      const severity = session.revision === '2024-11-05' ? 'warning' : 'error';
      report({
        message: 'A message is not UTF-8.',
        evidence: word,
        severity,
      });
    },
  }),
};
