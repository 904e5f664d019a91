import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const gluedReply: Rule = {
  id: 'glued-reply',
  severity: 'error',
  summary: 'A message on the same line as other output.',
  why: 'Each line must be one message and nothing else. The inspector picked this message out, but real hosts drop the whole line and hang until the call times out.',
  fix: 'Something printed to stdout without a newline, such as print(…, end="") or a progress bar. Send it to stderr.',
  source: SPEC.stdio,
  create: (report) => ({
    entry({ entry, frame }) {
      if (entry.kind !== 'message' || frame?.stray === undefined || frame.messages.length === 0) return;
      const what = frame.messages[0]?.type === 'response' ? 'reply' : 'message';
      if (frame.stray === '\uFEFF') {
        report({
          message: `A byte order mark stands before a ${what}. Real hosts will hang here.`,
          fix: 'Write UTF-8 without a byte order mark: in .NET, new UTF8Encoding(false).',
        });
      } else {
        report({
          message: `A ${what} is glued to the end of other output. Real hosts will hang here.`,
          evidence: frame.stray,
        });
      }
    },
  }),
};
