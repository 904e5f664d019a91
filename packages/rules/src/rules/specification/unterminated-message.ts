import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const unterminatedMessage: Rule = {
  id: 'unterminated-message',
  severity: 'error',
  summary: 'A message on stdio with no newline after it.',
  why: 'Messages are delimited by newlines. A host waits for the end of the line, so it hangs here.',
  fix: 'Write "\\n" after each message, then flush.',
  source: SPEC.stdio,
  create: (report) => ({
    entry({ entry, frame }) {
      if (entry.kind === 'message' && entry.unterminated && frame?.messages.length)
        report({ message: 'A message has no newline after it.' });
    },
  }),
};
