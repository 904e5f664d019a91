import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const resourceUri: Rule = {
  id: 'resource-uri',
  severity: 'error',
  summary: 'A resource whose `uri` is no URI.',
  why: 'A resource’s URI must follow RFC 3986. Clients that parse it reject the list, or ask for another URI than the one you listed.',
  fix: 'Start it with a scheme, as in file:///notes.txt or note://7, and percent-encode spaces.',
  source: SPEC.resources,
  create: (report) => ({
    item({ kind, key }) {
      if (kind !== 'resources' || key === undefined) return;
      const path = ['uri'];
      if (!/^[a-z][a-z\d+.-]*:/i.test(key)) report({ message: 'The resource’s URI has no scheme.', path });
      else if (/\{.*\}|%7B\w+%7D/.test(key))
        report({
          message: 'The resource’s URI looks like a template.',
          path,
          severity: 'warning',
          fix: 'List it under resources/templates/list, as "uriTemplate".',
        });
      else if (/[\s\\<>"]/.test(key))
        report({
          message: 'The resource’s URI has a character that must be percent-encoded.',
          path,
          severity: 'warning',
        });
    },
  }),
};
