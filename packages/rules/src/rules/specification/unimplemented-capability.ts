import { asObject } from '@mcp-inspector/json';
import { METHOD_NOT_FOUND } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

const CAPABILITY_OF = new Map<unknown, 'tools' | 'resources' | 'prompts' | 'logging'>([
  ['tools/list', 'tools'],
  ['resources/list', 'resources'],
  ['prompts/list', 'prompts'],
  ['logging/setLevel', 'logging'],
]);

export const unimplementedCapability: Rule = {
  id: 'unimplemented-capability',
  severity: 'error',
  summary: 'A declared capability whose method is answered with "Method not found".',
  why: 'Hosts call the methods of each declared capability as they connect, and some give up on the server when one fails. From 2026-07-28 a declared list must be answered.',
  fix: 'Handle the method, if only with an empty list, or take the capability out.',
  source: SPEC.lifecycle,
  create: (report, session) => ({
    message({ request, error, dir }) {
      const capability = dir === 'in' && error?.code === METHOD_NOT_FOUND && CAPABILITY_OF.get(request?.method);
      if (
        !capability ||
        !asObject(session.identity?.capabilities)[capability] ||
        (session.modern && capability === 'logging')
      )
        return;
      report({
        message: `The server declares "${capability}" but doesn’t know ${request?.method}.`,
        severity: session.modern ? 'error' : 'warning',
        source: SPEC[capability](session.revision),
      });
    },
  }),
};
