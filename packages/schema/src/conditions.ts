import { asArray, asNumber, asObject, isObject, type Json, type JsonObject, stringify } from '@mcp-inspector/json';
import { flatten } from './alternatives.ts';
import { typeOf } from './kinds.ts';
import type { Shape } from './shape.ts';

const DEPENDENCY_KEYWORDS = ['dependentRequired', 'dependentSchemas', 'dependencies'];
const MAX_ROUNDS = 8;
const MAX_STEPS = 500;

/**
 * An object's shape once `if` and the dependency keywords have been applied to its value. What they add may hold
 * further conditions, and may change the value by requiring a member, so `valueUnder` is asked again in each round.
 */
export function applyConditions(shape: Shape, valueUnder: (shape: Shape) => JsonObject): Shape {
  let current = shape;
  const applied = new Set<string>();
  for (let round = 0; round < MAX_ROUNDS && current.parts.some(isConditional); round++) {
    const value = valueUnder(current);
    const fresh = current.parts
      .flatMap((part, index) =>
        consequences(shape.root, part, value).map(([id, schema]) => ({ id: `${index}/${id}`, schema })),
      )
      .filter(({ id }) => !applied.has(id));
    if (fresh.length === 0) break;
    for (const { id } of fresh) applied.add(id);
    current = current.refined(
      JSON.stringify(fresh.map(({ id }) => id)),
      fresh.map(({ schema }) => schema),
    );
  }
  return current;
}

const isConditional = (part: JsonObject): boolean => ['if', ...DEPENDENCY_KEYWORDS].some((keyword) => keyword in part);

function consequences(root: Json, part: JsonObject, value: JsonObject): [string, Json | undefined][] {
  const found = DEPENDENCY_KEYWORDS.flatMap((keyword) =>
    Object.entries(asObject(part[keyword]))
      .filter(([key]) => Object.hasOwn(value, key))
      .map(([key, then]): [string, Json] => [`${keyword}/${key}`, Array.isArray(then) ? { required: then } : then]),
  );
  if (part.if === undefined) return found;
  const verdict = new Matcher(root).matches(part.if, value);
  if (verdict !== undefined) return [...found, [`if/${verdict}`, verdict ? part.then : part.else]];
  const either = flatten(root, [part.then, part.else]).map(({ properties }) => asObject(properties));
  return [...found, ['if/unknown', { properties: Object.fromEntries(either.flatMap(Object.entries)) }]];
}

/** Undefined when it takes the validator to tell. */
type Verdict = boolean | undefined;

const all = (verdicts: Verdict[]): Verdict => (verdicts.includes(false) ? false : verdicts.every(Boolean) || undefined);
const not = (verdict: Verdict): Verdict => (verdict === undefined ? undefined : !verdict);
const ANNOTATION = /^(\$|x-)|^(title|description|default|examples|allOf)$/;

/** Decides the conditions that schemas really use, at once and without running a server's pattern in the page. */
class Matcher {
  private steps = 0;

  constructor(private readonly root: Json) {}

  matches(schema: Json | undefined, value: Json): Verdict {
    if (++this.steps > MAX_STEPS) return undefined;
    const keywords = flatten(this.root, [schema]).flatMap((part) => Object.entries(part));
    return all(keywords.map(([keyword, argument]) => this.obeys(keyword, argument, value)));
  }

  private obeys(keyword: string, argument: Json, value: Json): Verdict {
    const number = asNumber(value);
    const limit = asNumber(argument) ?? Number.NaN;
    switch (keyword) {
      case 'const':
      case 'enum':
        return (keyword === 'const' ? [argument] : asArray(argument)).some((listed) =>
          number === undefined ? stringify(listed) === stringify(value) : asNumber(listed) === number,
        );
      case 'type':
        return [argument]
          .flat()
          .some((type) => type === typeOf(value) || (type === 'integer' && Number.isInteger(number)));
      case 'required':
        return (
          !isObject(value) || asArray(argument).every((key) => typeof key !== 'string' || Object.hasOwn(value, key))
        );
      case 'properties': {
        const members = asObject(value);
        const present = Object.entries(asObject(argument)).filter(([key]) => Object.hasOwn(members, key));
        return all(present.map(([key, schema]) => this.matches(schema, members[key] as Json)));
      }
      case 'not':
        return not(this.matches(argument, value));
      case 'anyOf':
        return not(all(asArray(argument).map((branch) => not(this.matches(branch, value)))));
      case 'minimum':
        return number === undefined || number >= limit;
      case 'maximum':
        return number === undefined || number <= limit;
      case 'exclusiveMinimum':
        return number === undefined || number > limit;
      case 'exclusiveMaximum':
        return number === undefined || number < limit;
      default:
        return ANNOTATION.test(keyword) || undefined;
    }
  }
}
