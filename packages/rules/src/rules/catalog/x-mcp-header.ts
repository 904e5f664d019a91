import { headerParameters } from '@mcp-inspector/client';
import { isSecretName } from '@mcp-inspector/target';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const xMcpHeader: Rule = {
  id: 'x-mcp-header',
  severity: 'error',
  summary: 'An invalid `x-mcp-header`, or one on an argument that looks like a credential.',
  why: 'Over HTTP, a client of 2026-07-28 must leave out a tool with an invalid x-mcp-header. A valid one shows the value to every proxy on the way.',
  fix: 'Put it only on a string, integer or boolean property, with a header name of its own.',
  source: SPEC.headerParameters,
  create: (report, session) => ({
    item({ kind, fields }) {
      if (kind !== 'tools') return;
      const { parameters, problems } = headerParameters(fields.inputSchema);
      for (const { message, path } of problems)
        report({ message, path: ['inputSchema', ...path], severity: session.modern ? 'error' : 'warning' });
      for (const { path } of parameters.filter(({ path }) => isSecretName(path.at(-1) ?? ''))) {
        report({
          message: `"${path.join('.')}" looks like a credential, and is copied into a header.`,
          fix: 'Take x-mcp-header off it.',
          path: ['inputSchema', ...path.flatMap((key) => ['properties', key])],
          severity: 'warning',
        });
      }
    },
  }),
};
