import { asArray, asNumber, asObject, type Json } from '@mcp-inspector/json';
import type { Shape } from '@mcp-inspector/schema';
import { BOUND_KEYWORDS } from './bounds.ts';
import { type Difference, describeEdit, sameValue } from './difference.ts';

/** These say where a schema is kept or how it is put together. What they lead to is compared instead. */
const STRUCTURE = new Set([
  ...BOUND_KEYWORDS,
  ...['$schema', '$id', '$anchor', '$dynamicAnchor', '$ref', '$dynamicRef', '$recursiveRef', '$defs', 'definitions'],
  ...['type', 'enum', 'const', 'allOf', 'anyOf', 'oneOf', 'discriminator', 'items', 'prefixItems', 'additionalItems'],
  ...['properties', 'required', 'additionalProperties', 'patternProperties', 'unevaluatedProperties'],
]);

/** Each of these refuses some values. Of two different ones, neither is known to allow all that the other does. */
const ASSERTIONS = new Set([
  ...['pattern', 'format', 'multipleOf', 'uniqueItems', 'contains', 'minContains', 'maxContains', 'propertyNames'],
  ...['not', 'if', 'then', 'else', 'dependentRequired', 'dependentSchemas', 'dependencies', 'unevaluatedItems'],
]);

/** A union such as `anyOf: [{required: ["id"]}, {required: ["name"]}]`, which gives no shapes to compare. */
function requiredSets(shape: Shape): Json | undefined {
  const branches = asArray(shape.keyword('anyOf') ?? shape.keyword('oneOf')).map(asObject);
  const onlyRequire = branches.length > 0 && branches.every((branch) => Object.keys(branch).join() === 'required');
  return onlyRequire ? branches.map(({ required }) => asArray(required).toSorted().join('+')).sort() : undefined;
}

function assertion(shape: Shape, keyword: string): Json | undefined {
  const value = shape.keyword(keyword);
  if (keyword === 'uniqueItems' && value === false) return undefined;
  // Zod says of every record that its keys are strings.
  return keyword === 'propertyNames' && sameValue(value, { type: 'string' }) ? undefined : value;
}

/** Whether all that passes the assertion `strict` is known to pass `loose`. */
function implies(keyword: string, strict: Json | undefined, loose: Json | undefined): boolean {
  if (loose === undefined || strict === undefined) return loose === undefined;
  if (keyword === 'multipleOf') return Number.isInteger((asNumber(strict) ?? NaN) / (asNumber(loose) ?? NaN));
  return keyword === 'required one of' && asArray(strict).every((keys) => asArray(loose).includes(keys));
}

function* assertionDifference(name: string, old: Json | undefined, fresh: Json | undefined): Generator<Difference> {
  if (sameValue(old, fresh)) return;
  const text = describeEdit(name, old, fresh);
  yield { text, narrows: !implies(name, old, fresh), widens: !implies(name, fresh, old) };
}

/** The differences in assertions and annotations. */
export function* keywordDifferences(before: Shape, after: Shape): Generator<Difference> {
  for (const keyword of new Set([...before.parts, ...after.parts].flatMap(Object.keys))) {
    if (STRUCTURE.has(keyword)) continue;
    const [old, fresh] = [assertion(before, keyword), assertion(after, keyword)];
    if (ASSERTIONS.has(keyword)) yield* assertionDifference(keyword, old, fresh);
    else if (!sameValue(old, fresh)) yield { text: describeEdit(keyword, old, fresh) };
  }
  yield* assertionDifference('required one of', requiredSets(before), requiredSets(after));
}
