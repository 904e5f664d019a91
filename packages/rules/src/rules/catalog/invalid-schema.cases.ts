import { type Cases, legacy } from '../../testing/script.ts';

const tuple = { type: 'array', items: [{ type: 'string' }] };

export const cases: Cases = {
  valid: {
    'keywords as the names of properties': legacy().argument({
      type: 'object',
      properties: { type: { type: 'string' }, required: true },
    }),
    'data that looks like a schema': legacy().argument({ type: ['object', 'null'], default: { type: 'str' } }),
    'a tuple in draft-07': legacy().argument(tuple, { $schema: 'http://json-schema.org/draft-07/schema#' }),
    'a boolean bound in draft-04': legacy().argument(
      { minimum: 0, exclusiveMinimum: true },
      { $schema: 'http://json-schema.org/draft-04/schema#' },
    ),
  },
  invalid: [
    [
      'error: "type" is the string "str", which is no type of JSON Schema. at result.tools.0.inputSchema.properties.a.type Claude Code Write "string".',
      legacy().argument({ type: 'str' }),
    ],
    ['Write "number".', legacy().argument({ type: 'float' })],
    ['Write {"type": "string"}.', legacy().argument('string')],
    ['the "required" array of the object around it', legacy().argument({ type: 'string', required: true })],
    ['"anyOf" is an array; it must be an array of one or more', legacy().argument({ anyOf: [] })],
    [
      '"minimum" is the string "1"',
      legacy().tool({ outputSchema: { type: 'object', $defs: { n: { minimum: '1' } } } }),
    ],
    ['error: "items" is an array', legacy().argument(tuple)],
    ['warning: "items" is an array', legacy({ revision: '2025-06-18' }).argument(tuple)],
  ],
};
