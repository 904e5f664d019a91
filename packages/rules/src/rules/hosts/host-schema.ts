import { blamedOn, HOST_DOCS, SCHEMA_LIMITS } from '../../host-limits.ts';
import type { Rule } from '../../rule.ts';

const { rootCombinators, propertyName, arrayWithoutItems, bareTrue, keywords } = SCHEMA_LIMITS;

export const hostSchema: Rule = {
  id: 'host-schema',
  severity: 'warning',
  summary:
    'Valid JSON Schema that a host refuses or changes: a union at the root, an array with no `items`, an unusual argument name.',
  why: 'Model APIs take only a part of JSON Schema. What a host can’t pass on, it removes, or it leaves the tool out.',
  fix: 'Make the root a plain object, and put the choice inside one of its properties.',
  source: HOST_DOCS,
  create(report) {
    let noted = false;
    return {
      listStart(kind) {
        if (kind === 'tools') noted = false;
      },
      schema({ field, value, schema, path, keyword }) {
        if (field !== 'inputSchema') return;
        for (const limit of path.length === 0 ? rootCombinators : []) {
          const used = limit.keywords.find((each) => each in schema);
          if (used)
            report({
              message: `The input schema has "${used}" at its root. ${limit.host} ${limit.effect}.`,
              path: [used],
              ...blamedOn(limit),
            });
        }
        if (keyword === 'properties' && path.length === 2 && !propertyName.pattern.test(String(path[1]))) {
          const fix = 'Name arguments with at most 64 letters, digits, _, . and -.';
          report({
            message: `${propertyName.host} leaves the tool out for the name of this argument.`,
            fix,
            ...blamedOn(propertyName),
          });
        }
        if (schema.type === 'array' && !schema.items) {
          const fix = 'Add "items", if only as {}. Beside "prefixItems" too.';
          report({
            message: `An array has no "items", which fails the whole chat request in ${arrayWithoutItems.host}.`,
            fix,
            ...blamedOn(arrayWithoutItems),
          });
        }
        if (keyword === 'properties' && value === true) {
          report({
            message: `A property’s schema is the bare value true, which has failed the whole list in ${bareTrue.host}.`,
            fix: 'Write {} instead.',
            ...blamedOn(bareTrue),
          });
        }
        // Most generated schemas have one of these, so the first stands for all.
        const refused = noted ? undefined : keywords.refused.find((each) => each in schema);
        if (!refused) return;
        noted = true;
        const message = `Some Gemini clients refuse ${keywords.refused.join(', ')}. This is the first use of one.`;
        report({
          message,
          path: [refused],
          fix: 'If it fails there, inline references, and use "enum", "minimum" and "maximum".',
          ...blamedOn(keywords),
        });
      },
    };
  },
};
