import { formatCount } from '@mcp-inspector/target';
import { blamedOn, HOST_DOCS, TOOL_COUNTS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';

export const hostToolCount: Rule = {
  id: 'host-tool-count',
  severity: 'warning',
  summary: 'More tools than a host gives its model.',
  why: 'The limit is for all of a user’s servers together. Beyond it, tools must be turned off by hand.',
  fix: 'Merge tools that differ only in an argument, or split the server so that users enable the part they need.',
  source: HOST_DOCS,
  create: (report) => ({
    listEnd({ kind, count }) {
      for (const limit of kind === 'tools' ? TOOL_COUNTS : []) {
        if (count > limit.max)
          report({
            message: `The server has ${formatCount(count)} tools, and ${limit.host} takes ${limit.max}.`,
            ...blamedOn(limit),
          });
      }
    },
  }),
};
