import { isObject, type Json, type JsonObject, type JsonPath } from '@mcp-inspector/json';

export interface Subschema {
  field: 'inputSchema' | 'outputSchema';
  root: JsonObject;
  /** Whatever stands where a schema belongs. */
  value: Json;
  /** Its keywords. Empty if it is no object. */
  schema: JsonObject;
  /** From the root. */
  path: JsonPath;
  /** The keyword that it stands under. */
  keyword: string | undefined;
}

export const SCHEMA_MAPS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
export const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
const SINGLE_SCHEMAS = [
  'items',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'not',
  'if',
  'then',
  'else',
];

const MAX_SCHEMA_DEPTH = 200;

/** A schema and all those inside it, in document order. References are not followed. */
export function* subschemas(
  value: Json,
  path: JsonPath = [],
  keyword?: string,
): Generator<Pick<Subschema, 'value' | 'path' | 'keyword'>> {
  yield { value, path, keyword };
  if (!isObject(value) || path.length > MAX_SCHEMA_DEPTH) return;
  for (const [key, member] of Object.entries(value)) {
    if (Array.isArray(member) && (key === 'items' || SCHEMA_LISTS.includes(key))) {
      for (const [index, each] of member.entries()) yield* subschemas(each, [...path, key, index], key);
    } else if (isObject(member) && SCHEMA_MAPS.includes(key)) {
      for (const [name, each] of Object.entries(member)) yield* subschemas(each, [...path, key, name], key);
    } else if (SINGLE_SCHEMAS.includes(key)) {
      yield* subschemas(member, [...path, key], key);
    }
  }
}
