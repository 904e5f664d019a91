import { LISTS, type ListKind } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'warning',
  summary: 'Two entries of a list with the same name or URI.',
  why: 'A request picks an entry by its name or URI, so only one of them can ever be used. Model APIs refuse a request with two tools of one name.',
  fix: 'Rename one, or register it only once.',
  source: SPEC.toolNames,
  create(report) {
    const keys = new Map<ListKind, Set<string>>();
    return {
      listStart: (kind) => void keys.set(kind, new Set()),
      item({ kind, key }) {
        const known = keys.get(kind);
        if (key === undefined || !known) return;
        if (known.has(key))
          report({
            message: `Two ${kind} have the ${LISTS[kind].key} ${JSON.stringify(key)}.`,
            path: [LISTS[kind].key],
          });
        known.add(key);
      },
      listEnd: ({ kind }) => void keys.delete(kind),
    };
  },
};
