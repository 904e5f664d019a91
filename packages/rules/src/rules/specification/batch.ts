import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const batch: Rule = {
  id: 'batch',
  severity: 'error',
  summary: 'A JSON-RPC batch, in a revision that has none.',
  why: 'Only 2025-03-26 has batches. In every other revision a line, body or event must be a single message.',
  fix: 'Send each message by itself.',
  source: SPEC.transports,
  create(report, session) {
    let clientSentOne = false;
    return {
      entry({ entry, frame }) {
        if (entry.kind !== 'message' || !frame?.batch || session.revision === '2025-03-26') return;
        clientSentOne ||= entry.dir === 'out';
        if (entry.dir === 'in' && clientSentOne) return;
        const severity = session.revision === '2024-11-05' ? 'warning' : 'error';
        report({ message: `Messages were sent as a batch, which ${session.revision} doesn’t have.`, severity });
      },
    };
  },
};
