import { asNumber, type Json } from '@mcp-inspector/json';
import { constraintsOf, type Shape, type Slot, typeLabel, typeOf } from '@mcp-inspector/schema';
import { withinBounds } from './bounds.ts';

const formsOf = (slot: Slot): readonly Shape[] => (slot.forbidden ? [] : slot.shapes);

function allowsValue(slot: Slot, value: Json, text: string): boolean {
  const type = typeOf(value);
  const whole = Number.isInteger(asNumber(value));
  return formsOf(slot).some(
    (shape) =>
      shape.kind === 'any' ||
      shape.choices.has(text) ||
      ((shape.kind === type || (shape.kind === 'integer' && whole)) &&
        withinBounds(shape, value) &&
        shape.keyword('pattern') === undefined),
  );
}

/** The properties that have one value only, which tell the branches of a tagged union apart. */
function tagsOf(shape: Shape): Map<string, string> {
  const tags = new Map<string, string>();
  for (const key of shape.keys) {
    const { shapes } = shape.member(key);
    const [only, other] = shapes[0].choices.keys();
    if (shapes.length === 1 && only !== undefined && other === undefined) tags.set(key, only);
  }
  return tags;
}

interface Profile {
  tags: Map<string, string>;
  traits: Set<string>;
}

const profiles = new WeakMap<Shape, Profile>();

function profileOf(shape: Shape): Profile {
  const profile = profiles.get(shape) ?? {
    tags: tagsOf(shape),
    traits: new Set([
      shape.kind,
      ...constraintsOf(shape),
      ...(shape.kind === 'array' ? [typeLabel(shape.item(0), true), ...shape.item(0).shapes[0].keys] : []),
      ...[...shape.keys].flatMap((key) => [key, `${key}: ${typeLabel(shape.member(key), true)}`]),
      ...[...shape.required].map((key) => `${key}!`),
    ]),
  };
  profiles.set(shape, profile);
  return profile;
}

/** From 0 to 1, or below 0 for different branches of a tagged union. */
function likeness(first: Shape, second: Shape): number {
  const [one, other] = [profileOf(first), profileOf(second)];
  for (const [key, value] of one.tags) if ((other.tags.get(key) ?? value) !== value) return -1;
  const shared = [...one.traits].filter((trait) => other.traits.has(trait)).length;
  return shared / (one.traits.size + other.traits.size - shared);
}

/** The form in `to` that takes the values of `shape`, which is one of the forms in `from`. */
function counterpart(shape: Shape, from: Slot, to: Slot): Shape | undefined {
  const fits = ({ kind }: Shape): boolean => kind === shape.kind || (kind === 'number' && shape.kind === 'integer');
  const candidates = formsOf(to).filter(fits);
  if (candidates.length <= 1 && from.shapes.filter(fits).length === 1) return candidates[0];
  let [best, highest] = [undefined as Shape | undefined, -1];
  for (const candidate of candidates) {
    const score = likeness(shape, candidate);
    if (score > highest) [best, highest] = [candidate, score];
  }
  return best;
}

function formLabel(shape: Shape): string {
  if (shape.kind === 'any') return 'any value';
  const [tag] = tagsOf(shape);
  return tag ? `${shape.kind} with ${tag[0]} ${tag[1]}` : shape.kind;
}

export interface Coverage {
  /** Each form of `from`, with the form of `to` that takes its values. */
  pairs: Map<Shape, Shape>;
  /** The forms and values of `from` that `to` has no place for. */
  missing: string[];
}

/** How far `to` allows what `from` allows, without looking inside objects and arrays. */
export function coverage(from: Slot, to: Slot): Coverage {
  const pairs = new Map<Shape, Shape>();
  const missing: string[] = [];
  const open = formsOf(to).some(({ kind }) => kind === 'any');
  for (const shape of formsOf(from)) {
    const partner = counterpart(shape, from, to);
    if (partner) pairs.set(shape, partner);
    if (shape.kind === 'choice') {
      for (const { value, text } of shape.choices.values()) if (!allowsValue(to, value, text)) missing.push(text);
    } else if (!partner && !open) {
      missing.push(formLabel(shape));
    }
  }
  if (from.nullable && !to.nullable && !open) missing.push('null');
  return { pairs, missing };
}
