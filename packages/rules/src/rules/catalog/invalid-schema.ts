import { isObject, type Json } from '@mcp-inspector/json';
import { nearest } from '@mcp-inspector/target';
import { SCHEMA_LIMITS } from '../../host-limits.ts';
import type { Report, Rule } from '../../rule.ts';
import { anyObject, array, boolean, describeType, number, type Shape, satisfying, string, Walk } from '../../shape.ts';
import { SPEC } from '../../sources.ts';
import { SCHEMA_LISTS, SCHEMA_MAPS } from '../../subschemas.ts';

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const FOREIGN_TYPES = new Map([
  ['float', 'number'],
  ['double', 'number'],
  ['dict', 'object'],
  ['list', 'array'],
]);

const each = (keywords: string[], shape: Shape): [string, Shape][] => keywords.map((keyword) => [keyword, shape]);
const KEYWORDS = new Map<string, Shape>([
  ...each(SCHEMA_MAPS, anyObject),
  ...each(
    SCHEMA_LISTS,
    satisfying('an array of one or more schemas', (value) => Array.isArray(value) && value.length > 0),
  ),
  ...each(['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'], number),
  ...each(
    ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
    satisfying('an integer of 0 or more', (value) => Number.isInteger(value) && (value as number) >= 0),
  ),
  ...each(['title', 'description', 'format', 'pattern', '$ref', '$schema'], string),
  ...each(['enum', 'examples'], satisfying('an array', Array.isArray)),
  ['multipleOf', satisfying('a number above 0', (value) => typeof value === 'number' && value > 0)],
  ['required', array(string)],
  ['uniqueItems', boolean],
]);

export const invalidSchema: Rule = {
  id: 'invalid-schema',
  severity: 'error',
  summary: 'An input or output schema that is not valid JSON Schema.',
  why: 'A tool’s schemas must be valid in their dialect. Hosts leave such a tool out, or their model’s API refuses every request while it is there.',
  fix: 'Give the keyword the value that the message names.',
  source: SPEC.jsonSchema,
  create: (reportProblem, session) => ({
    schema({ field, value, schema, root, keyword }) {
      const dialect = typeof root.$schema === 'string' ? root.$schema : undefined;
      const isCurrentDialect = dialect === undefined || dialect.includes('2020-12');
      const hosts = field === 'inputSchema' && isCurrentDialect ? [SCHEMA_LIMITS.invalid.host] : undefined;
      const report: Report = (problem) => reportProblem({ ...problem, hosts });
      if (!isObject(value) && typeof value !== 'boolean') {
        const fix = TYPES.includes(value as string)
          ? `Write {"type": "${value}"}.`
          : 'Write an object, such as {"type": "string"}.';
        return report({ message: `A schema under "${keyword}" is ${describeType(value)}; it must be an object.`, fix });
      }
      const walk = new Walk(
        session.revision,
        (problem) => report({ ...problem, fix: fixFor(problem.path?.[0], schema.required) }),
        'The schema',
      );
      for (const [name, member] of Object.entries(schema)) {
        const shape = KEYWORDS.get(name);
        if (shape && !(name.startsWith('exclusive') && /draft-0[34]/.test(dialect ?? '')))
          walk.into(name, member, shape);
      }
      if ('type' in schema) for (const type of [schema.type].flat()) checkType(type as Json, report);
      if (Array.isArray(schema.items) && isCurrentDialect) {
        report({
          message: '"items" is an array, which JSON Schema 2020-12 doesn’t allow.',
          fix: 'Write a tuple with "prefixItems", or name draft-07 in "$schema".',
          // No dialect was the default before this revision.
          severity: dialect || session.revision >= '2025-11-25' ? 'error' : 'warning',
          path: ['items'],
        });
      }
    },
  }),
};

const fixFor = (keyword: unknown, required: Json | undefined): string | undefined =>
  keyword === 'required' && typeof required === 'boolean'
    ? 'Take it out, and list the property’s name in the "required" array of the object around it.'
    : undefined;

function checkType(type: Json, report: Report): void {
  if (TYPES.includes(type as string)) return;
  const meant = typeof type === 'string' ? (FOREIGN_TYPES.get(type) ?? nearest(type, TYPES)) : undefined;
  const fix = meant ? `Write "${meant}".` : `Use one of ${TYPES.join(', ')}, or leave "type" out to allow any value.`;
  report({ message: `"type" is ${describeType(type)}, which is no type of JSON Schema.`, path: ['type'], fix });
}
