import { LIST_ENTRIES } from '../../protocol-shapes.ts';
import type { Report, Rule } from '../../rule.ts';
import { Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';

export const listEntryShape: Rule = {
  id: 'list-entry-shape',
  severity: 'error',
  summary: 'A tool, resource, template or prompt with a field that is missing or of the wrong type.',
  why: 'List entries must match the protocol’s schema. The official SDKs reject the whole list for one bad entry, so a host shows none of them.',
  fix: 'Give the field the type that the message names.',
  source: SPEC.schema,
  create(report, session) {
    const withFix: Report = (problem) =>
      report(
        problem.path?.[0] === 'inputSchema'
          ? {
              ...problem,
              fix: 'Every tool needs an input schema with "type": "object" at its root, even one with no arguments.',
            }
          : problem,
      );
    return {
      item: ({ kind, value }) => LIST_ENTRIES[kind](value, new Walk(session.revision, withFix, 'A list entry')),
    };
  },
};
