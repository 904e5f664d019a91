import { asArray, isObject, type Json, type JsonObject } from '@mcp-inspector/json';
import { referenceTarget } from './references.ts';

/** Schemas that all apply to one value, the outermost first. */
export type Parts = readonly JsonObject[];

/** Stands for the schema `false`. */
const NOTHING: JsonObject = { enum: [] };
/** Unions that multiply each other may give this many more alternatives than the schema spells out. */
const SPARE_ALTERNATIVES = 200;
const MAX_UNION_DEPTH = 20;
const SHAPING_KEYWORDS = [
  'type',
  'properties',
  'items',
  'prefixItems',
  'const',
  'enum',
  '$ref',
  'allOf',
  'anyOf',
  'oneOf',
];

/** Go and Zod spell `false` as `{"not": {}}`. */
export const allowsNothing = (schema: Json | undefined): boolean =>
  schema === false ||
  (isObject(schema) && (schema.not === true || (isObject(schema.not) && Object.keys(schema.not).length === 0)));

/** Adds `schemas` to `parts`, with all that they include through `$ref` and `allOf`. Each is taken once, which ends cycles. */
export function flatten(root: Json, schemas: readonly (Json | undefined)[], parts: Parts = []): Parts {
  const found = new Set(parts);
  const pending = [...schemas];
  for (const schema of pending) {
    if (allowsNothing(schema)) found.add(NOTHING);
    if (!isObject(schema) || found.has(schema)) continue;
    found.add(schema);
    pending.push(referenceTarget(root, schema));
    for (const included of asArray(schema.allOf)) pending.push(included);
  }
  return [...found];
}

/** One list of parts for each way through the unions in `parts`, or undefined if there are too many ways to offer. */
export function alternatives(root: Json, parts: Parts): Parts[] | undefined {
  const found: Parts[] = [];
  const counted = new Set<Json[]>();
  let budget = SPARE_ALTERNATIVES;

  function follow(current: Parts, taken: Json[][]): boolean {
    const union = current
      .flatMap((part) => [asArray(part.anyOf), asArray(part.oneOf)])
      .find((branches) => !taken.includes(branches) && branches.some(givesShape));
    if (!union) return found.push(current) > 0;
    if (counted.has(union)) budget -= union.length;
    counted.add(union);
    if (budget < 0 || taken.length > MAX_UNION_DEPTH) return false;
    return union.every((branch) => follow(flatten(root, [branch], current), [...taken, union]));
  }

  return follow(parts, []) ? found : undefined;
}

/** Branches such as `{required: ["id"]}` only constrain. They need no picker: validation covers them. */
function givesShape(branch: Json): boolean {
  return isObject(branch) && SHAPING_KEYWORDS.some((keyword) => keyword in branch);
}

/** The keyword's value in the outermost part that has it. */
export function keywordOf(parts: Parts, keyword: string): Json | undefined {
  return parts.find((part) => part[keyword] !== undefined)?.[keyword];
}
