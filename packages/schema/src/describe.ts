import { asNumber, asString, type Json, type JsonPath, stringify } from '@mcp-inspector/json';
import { branchesOf } from './branches.ts';
import type { Field } from './field.ts';
import { referenceOf, referenceTarget } from './references.ts';
import { argumentsSlot, type Shape, type Slot } from './shape.ts';

const MAX_LISTED = 6;

/** A path as people read it, and as a field is labelled: `order.items.0.sku`. */
export const pathLabel = (path: JsonPath): string => path.map((step) => (step === '' ? '""' : step)).join('.');

export const shorten = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export function listSome(texts: readonly string[], separator: string): string {
  const shown = texts.slice(0, MAX_LISTED).map((text) => shorten(text));
  return [...shown, ...(texts.length > MAX_LISTED ? [`… ${texts.length - MAX_LISTED} more`] : [])].join(separator);
}

/** A slot's type in the manner of TypeScript. `spellsChoices` lists the values of an enum. */
export function typeLabel(slot: Slot, spellsChoices = false, depth = 0): string {
  if (slot.forbidden) return 'never';
  const names = new Set(slot.shapes.map((shape) => shapeLabel(shape, spellsChoices, depth)));
  return listSome([...names, ...(slot.nullable ? ['null'] : [])].filter(Boolean), ' | ');
}

function shapeLabel(shape: Shape, spellsChoices: boolean, depth: number): string {
  const inner = (slot: Slot): string => typeLabel(slot, spellsChoices, depth + 1);
  if (shape.kind === 'choice') {
    if (spellsChoices || shape.choices.size === 0) return listSome([...shape.choices.keys()], ' | ');
    return shape.choices.size === 1 ? 'const' : 'enum';
  }
  if (depth > 1) return shape.kind;
  if (shape.kind === 'object' && shape.keys.size === 0 && shape.isMap) return `map<${inner(shape.member(undefined))}>`;
  if (shape.kind !== 'array') return shape.kind;
  if (shape.tupleLength > MAX_LISTED) return 'tuple';
  if (shape.tupleLength > 0)
    return `[${Array.from({ length: shape.tupleLength }, (_, at) => inner(shape.item(at))).join(', ')}]`;
  const item = inner(shape.item(0));
  return item.includes(' | ') ? `(${item})[]` : `${item}[]`;
}

/** One line: `city: string, days?: integer = 3`. The branches of a union at the root are set apart by `|`. */
export function signature(schema: Json): string {
  const slot = argumentsSlot(schema);
  const { tag } = branchesOf(slot);
  const lines = slot.shapes.map((shape) =>
    [...shape.keys]
      .map((key) => {
        const member = shape.member(key);
        const preset = member.keyword('default');
        const name = /^[\p{L}\p{N}_$.-]+$/u.test(key) ? key : JSON.stringify(key);
        const mark = shape.required.has(key) || key === tag ? '' : '?';
        return `${name}${mark}: ${typeLabel(member, true)}${preset === undefined ? '' : ` = ${shorten(stringify(preset))}`}`;
      })
      .join(', '),
  );
  return lines.length > 1 ? lines.map((line) => `{${line}}`).join(' | ') : lines.join('');
}

const BOUNDS = { minimum: '≥', exclusiveMinimum: '>', maximum: '≤', exclusiveMaximum: '<', multipleOf: 'multiple of' };
const COUNTS = { Length: 'character', Items: 'item', Properties: 'key' };

/** The limits that a shape sets, each in a few words. */
export function constraintsOf(shape: Shape): string[] {
  const found = ['format', 'contentEncoding', 'contentMediaType'].map((keyword) => asString(shape.keyword(keyword)));
  for (const [keyword, sign] of Object.entries(BOUNDS)) {
    const bound = shape.keyword(keyword);
    // Zod gives every integer the bounds of a safe one, which say nothing about the field.
    const size = Math.abs(asNumber(bound) ?? Number.MAX_SAFE_INTEGER);
    if (size !== Number.MAX_SAFE_INTEGER) found.push(`${sign} ${stringify(bound)}`);
  }
  for (const [suffix, unit] of Object.entries(COUNTS)) {
    const [least, most] = [asNumber(shape.keyword(`min${suffix}`)), asNumber(shape.keyword(`max${suffix}`))];
    if ((!least && most === undefined) || (shape.tupleLength > 0 && least === most)) continue;
    const range = most === undefined ? `≥ ${least}` : !least ? `≤ ${most}` : least === most ? most : `${least}–${most}`;
    found.push(`${range} ${unit}${(most ?? least) === 1 ? '' : 's'}`);
  }
  if (shape.keyword('uniqueItems') === true) found.push('unique');
  const pattern = asString(shape.keyword('pattern'));
  if (pattern && !shape.keyword('format')) found.push(`/${shorten(pattern)}/`);
  return [...new Set(found)].filter((text) => text !== undefined);
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** What is worth knowing about a field beside its key and its type. */
export function factsOf({ path, role, slot, shape }: Field): string[] {
  // Pydantic makes a title of every key, and one behind a reference names the model, not the field.
  const title = role === 'required' || role === 'optional' ? asString(slot.parts[0]?.title) : undefined;
  const lost = shape.parts.filter((part) => referenceOf(part) && referenceTarget(shape.root, part) === undefined);
  return [
    ...(title && letters(title) !== letters(String(path.at(-1))) ? [shorten(title)] : []),
    ...constraintsOf(shape),
    ...(slot.keyword('deprecated') === true ? ['deprecated'] : []),
    ...lost.map((part) => `${shorten(referenceOf(part) as string)} is not in the schema`),
  ];
}
