import { asObject } from '@mcp-inspector/json';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const invalidPattern: Rule = {
  id: 'invalid-pattern',
  severity: 'warning',
  summary: 'A `pattern` that JavaScript can’t compile.',
  why: 'JSON Schema’s patterns are JavaScript’s. A host that compiles this schema fails on it.',
  fix: 'Leave out what only Python or Go has, such as (?P<name>…) and (?i).',
  source: SPEC.jsonSchema,
  create: (report) => ({
    schema({ schema: { pattern, patternProperties } }) {
      const check = (text: string, ...path: string[]): void => {
        if (!compiles(text, 'u') && !compiles(text, ''))
          report({ message: 'A pattern is not a JavaScript regular expression.', evidence: text, path });
      };
      if (typeof pattern === 'string') check(pattern, 'pattern');
      for (const key of Object.keys(asObject(patternProperties))) check(key, 'patternProperties', key);
    },
  }),
};

function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}
