import { opposite } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const progressOrder: Rule = {
  id: 'progress-order',
  severity: 'error',
  summary: 'Progress that doesn’t increase.',
  why: 'The progress value must increase with each notification, even when the total is unknown.',
  fix: 'Count upwards over the whole call, and don’t start again for each of its stages.',
  source: SPEC.progress,
  create(report, session) {
    const latest = new WeakMap<object, number>();
    return {
      message({ method, dir, params: { progress, progressToken } }) {
        if (method !== 'notifications/progress' || typeof progress !== 'number') return;
        const request = session.requestWithToken(opposite(dir), progressToken);
        if (!request) return;
        const before = latest.get(request);
        latest.set(request, progress);
        if (before === undefined || progress > before) return;
        const item =
          request.method === 'tools/call' && request.name !== undefined
            ? ({ kind: 'tools', key: request.name } as const)
            : undefined;
        report({
          message: 'Progress didn’t increase.',
          evidence: `${before}, then ${progress}`,
          path: ['params', 'progress'],
          item,
        });
      },
    };
  },
};
