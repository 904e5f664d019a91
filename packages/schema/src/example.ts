import { asArray, asNumber, asObject, asString, type Json, type JsonObject } from '@mcp-inspector/json';
import { applyConditions } from './conditions.ts';
import { MAX_FORM_DEPTH } from './draft-node.ts';
import { textMatching } from './pattern-example.ts';
import { argumentsSlot, type Shape, Slot } from './shape.ts';

const MAX_VALUES = 2000;
const MAX_LENGTH = 1000;

const FORMATS = new Map([
  ['date', '2030-01-31'],
  ['date-time', '2030-01-31T09:30:00Z'],
  ['time', '09:30:00Z'],
  ['duration', 'PT15M'],
  ['email', 'name@example.com'],
  ['hostname', 'example.com'],
  ['uri', 'https://example.com/'],
  ['url', 'https://example.com/'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
  ['json-pointer', '/example'],
  ['ipv4', '192.0.2.1'],
  ['ipv6', '2001:db8::1'],
  ['byte', 'ZXhhbXBsZQ=='],
  ['base64', 'ZXhhbXBsZQ=='],
  ['base64url', 'ZXhhbXBsZXMh'],
  ['uuid4', '00000000-0000-4000-8000-000000000000'],
]);

/** Arguments to start from, with every property set: the schema's own examples and defaults where it has them. */
export function example(schema: Json): Json {
  return new Sampler().sample(argumentsSlot(schema), [], 0) ?? {};
}

class Sampler {
  private count = 0;

  /** Undefined where the value would have to contain itself. `variant` makes the items of one list differ. */
  sample(slot: Slot, open: readonly Shape[], variant: number): Json | undefined {
    if (slot.forbidden || ++this.count > MAX_VALUES || open.length > MAX_FORM_DEPTH) return undefined;
    for (const shape of slot.shapes) {
      const given =
        asArray(shape.keyword('examples'))[variant] ?? (variant === 0 ? shape.keyword('default') : undefined);
      const value = given ?? this.make(shape, open, variant);
      if (value !== undefined) return value;
    }
    return slot.nullable ? null : undefined;
  }

  private make(shape: Shape, open: readonly Shape[], variant: number): Json | undefined {
    if (shape.kind === 'choice') return sampleChoice(shape, variant);
    if (shape.kind === 'boolean') return variant % 2 === 0;
    if (shape.kind === 'integer' || shape.kind === 'number') return sampleNumber(shape, variant);
    if (shape.kind !== 'array' && shape.kind !== 'object') return sampleString(shape, variant);
    if (open.some((outer) => outer.parts.at(-1) === shape.parts.at(-1) && outer.kind === shape.kind))
      return shape.kind === 'array' && !asNumber(shape.keyword('minItems')) ? [] : undefined;
    if (shape.kind === 'array') return this.list(shape, [...open, shape]);
    const made = this.object(shape, [...open, shape], variant);
    return open.length === 0 || [...shape.required].every((key) => Object.hasOwn(made, key)) ? made : undefined;
  }

  private list(shape: Shape, open: readonly Shape[]): Json[] {
    const wanted = Math.max(asNumber(shape.keyword('minItems')) ?? 0, shape.tupleLength, 1);
    const length = Math.min(wanted, shape.maxItems, MAX_LENGTH);
    const items = Array.from({ length }, (_, at) =>
      this.sample(shape.item(at), open, Math.max(at - shape.tupleLength, 0)),
    );
    return items.filter((item) => item !== undefined);
  }

  private object(shape: Shape, open: readonly Shape[], variant: number): JsonObject {
    const members = (current: Shape): JsonObject => {
      const entries = keysToSet(current).map((key) => [key, this.sample(current.member(key), open, variant)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    };
    return members(applyConditions(shape, members));
  }
}

function keysToSet(shape: Shape): string[] {
  // A `oneOf` of lists of required keys means "either these or those".
  const [chosen = [], ...others] = asArray(shape.keyword('oneOf')).map((branch) => asArray(asObject(branch).required));
  const rivals = new Set(others.flat().filter((key) => !chosen.includes(key)));
  const isPicked = asArray(shape.keyword('oneOf')).some((branch) => shape.parts.includes(asObject(branch)));
  const optional = [...shape.keys].filter((key) => !shape.required.has(key) && (isPicked || !rivals.has(key)));
  const room = (asNumber(shape.keyword('maxProperties')) ?? Infinity) - shape.required.size;
  const kept = new Set([...shape.required, ...optional.slice(0, Math.max(room, 0))]);
  const named = [...shape.keys].filter((key) => kept.has(key));
  const least = asNumber(shape.keyword('minProperties')) || Number(shape.keys.size === 0 && shape.isMap && room > 0);
  const length = Math.min(least - named.length, MAX_LENGTH);
  return [...named, ...Array.from({ length }, (_, variant) => sampleKey(shape, variant))];
}

function sampleKey(shape: Shape, variant: number): string {
  const [pattern] = Object.keys(asObject(shape.keyword('patternProperties')));
  const schema = shape.keyword('propertyNames') ?? (pattern === undefined ? true : { pattern });
  const [names] = new Slot(shape.root, [schema]).shapes;
  return asString(sampleChoice(names, variant)) ?? sampleString(names, variant, 'key');
}

const sampleChoice = ({ choices }: Shape, variant: number): Json | undefined =>
  [...choices.values()][variant % choices.size]?.value;

function sampleString(shape: Shape, variant: number, word = 'example'): string {
  const formatted = FORMATS.get(asString(shape.keyword('format') ?? shape.keyword('contentEncoding')) ?? '');
  const least = Math.min(asNumber(shape.keyword('minLength')) ?? 0, MAX_LENGTH);
  const most = asNumber(shape.keyword('maxLength')) ?? Infinity;
  const pattern = asString(shape.keyword('pattern'));
  return (
    formatted ??
    (pattern ? textMatching(pattern, { least, most, variant }) : undefined) ??
    `${variant || ''}${word}`.padEnd(least, 'x').slice(0, most)
  );
}

function sampleNumber(shape: Shape, variant: number): number {
  const bound = (keyword: string, otherwise: number): number => asNumber(shape.keyword(keyword)) ?? otherwise;
  const [above, below] = [bound('exclusiveMinimum', -Infinity), bound('exclusiveMaximum', Infinity)];
  const [least, most] = [Math.max(bound('minimum', above), above), Math.min(bound('maximum', below), below)];
  const divisor = bound('multipleOf', 1);
  const wholeMultiple = [1, 2, 4, 5, 10, 100, 1000].map((times) => times * divisor).find(Number.isInteger);
  const step = shape.kind === 'integer' ? (wholeMultiple ?? 1) : divisor;
  const [first, last] = [Math.ceil(least / step), Math.floor(most / step)];
  const candidates = [1 + variant, first + variant, first + variant + 1, last, last - 1].map((times) =>
    Number((times * step).toPrecision(15)),
  );
  const fits = (value: number): boolean => value >= least && value <= most && value > above && value < below;
  return [...candidates, (least + most) / 2].find(fits) ?? 1;
}
