import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const secretEchoed: Rule = {
  id: 'secret-echoed',
  severity: 'warning',
  summary: 'A secret that the server was given, in one of its messages or on stderr.',
  why: 'A result goes to the model’s provider and stays in the conversation. Hosts keep stderr in log files, which people attach to bug reports.',
  fix: 'Leave credentials out of results, errors and logs. If this output has gone anywhere, replace the secret.',
  source: SPEC.logging,
  create: (report, session) => ({
    entry({ entry }) {
      if (entry.kind !== 'stderr' && (entry.kind !== 'message' || entry.dir === 'out')) return;
      const { text } = entry;
      const isEchoed = (secret: string): boolean =>
        text.includes(secret) || text.includes(JSON.stringify(secret).slice(1, -1));
      if (!entry.keyMasked && !session.secrets().some(isEchoed)) return;
      report({
        message: `A secret that the server was given appears ${entry.kind === 'stderr' ? 'on stderr' : 'in its output'}.`,
      });
    },
  }),
};
