import type { Json } from '@mcp-inspector/json';
import { listKindOf } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { object, oneOf, satisfying, Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

const hints = object({
  ttlMs: satisfying('an integer of 0 or more', (value) => Number.isInteger(value) && (value as number) >= 0),
  cacheScope: oneOf('public', 'private'),
});

export const cacheFields: Rule = {
  id: 'cache-fields',
  severity: 'error',
  summary: 'A list, read or discovery of 2026-07-28 without a valid `ttlMs` and `cacheScope`.',
  why: 'These results must say how long they stay fresh and who may share them, and all pages of a list must have one scope.',
  fix: 'Add "ttlMs" and "cacheScope". 0 and "private" are always safe.',
  source: SPEC.caching,
  create(report, session) {
    const scopes = new Map<string, Json | undefined>();
    return {
      message({ request, error, result }) {
        if (!session.modern || !request?.modern || error || (result.resultType ?? 'complete') !== 'complete') return;
        const { method, cursor } = request;
        if (!listKindOf(method) && method !== 'resources/read' && method !== 'server/discover') return;
        hints(result, new Walk(session.revision, report, 'The result', ['result']));
        if (cursor === undefined) scopes.set(method, result.cacheScope);
        else if (scopes.has(method) && scopes.get(method) !== result.cacheScope) {
          report({ message: `The pages of ${method} differ in "cacheScope".`, path: ['result', 'cacheScope'] });
        }
      },
    };
  },
};
