import { templateProblem } from '@mcp-inspector/schema';
import type { Rule } from '../../rule.ts';

export const uriTemplate: Rule = {
  id: 'uri-template',
  severity: 'error',
  summary: 'A resource template that is no RFC 6570 template.',
  why: 'The protocol’s schema requires an RFC 6570 template. A client can’t make a URI from this one.',
  fix: 'Write each variable as {name}, or as {+name} if it may hold slashes.',
  source: () => ({ title: 'RFC 6570, URI Template', url: 'https://www.rfc-editor.org/rfc/rfc6570#section-2' }),
  create: (report) => ({
    item({ kind, key }) {
      const problem = kind === 'templates' && key !== undefined && templateProblem(key);
      if (problem) report({ message: `The URI template is malformed. ${problem}`, path: ['uriTemplate'] });
    },
  }),
};
