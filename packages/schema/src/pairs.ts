import { asObject, type Json, JsonNode, type JsonObject, type JsonPath, parse } from '@mcp-inspector/json';
import { holds, shapeFor } from './branches.ts';
import { pathLabel, shorten, typeLabel } from './describe.ts';
import { type DraftNode, nodeFromJson, nodeFromValue, nodeText, tryParse } from './draft-node.ts';
import { buildForm, type Field } from './field.ts';
import { plainText, typeOf } from './kinds.ts';
import { argumentsSlot, type Shape, type Slot } from './shape.ts';

/** What is left of a dotted key, which is nothing once it has led to its value, and the text for that value. */
type Pair = [steps: string[], text: string];

/** A `key=value` that can't become what the schema asks for. */
class ArgumentError extends Error {
  constructor(path: JsonPath, problem: string) {
    super(`${pathLabel(path)} ${problem}`);
  }
}

/** Converts the command line's `key=value` pairs by the schema. Repeating the key of a list adds an item. */
export function argumentsFromPairs(schema: Json, pairs: [string, string][], { literalKeys = false } = {}): JsonObject {
  const split = pairs.map(([key, text]): Pair => [literalKeys ? [key] : key.split('.'), text]);
  return asObject(parse(nodeText(container(argumentsSlot(schema), split, []))));
}

function convert(slot: Slot, pairs: Pair[], path: JsonPath): DraftNode {
  const texts = pairs.filter(([steps]) => steps.length === 0).map(([, text]) => text);
  if (texts.length === 0) return container(slot, pairs, path);
  if (texts.length < pairs.length)
    throw new ArgumentError(path, 'is given both whole and in parts. Keep one of the two.');
  const [text = ''] = texts;
  const whole = texts.length === 1 ? read(slot, text) : undefined;
  if (whole) return whole;
  const list = slot.shapes.find(({ kind }) => kind === 'array');
  if (list && (texts.length > 1 || !text.trimStart().startsWith('['))) {
    const items = texts.map((each, at) => read(list.item(at), each) ?? refuse(list.item(at), each, [...path, at]));
    return { kind: 'array', items };
  }
  if (texts.length > 1) throw new ArgumentError(path, 'is given more than once, and is not a list.');
  return refuse(slot, text, path);
}

function refuse(slot: Slot, text: string, path: JsonPath): never {
  const json = tryParse(text);
  const detail = json instanceof Error && /^\s*[[{]/.test(text) ? ` ${json.message}.` : '';
  throw new ArgumentError(path, `takes ${typeLabel(slot, true)}, not ${shorten(JSON.stringify(text))}.${detail}`);
}

/** Text is read as JSON where the schema allows what that gives, and otherwise stays text where it allows that. */
function read(slot: Slot, text: string): DraftNode | undefined {
  const choices = slot.shapes.flatMap((shape) => [...shape.choices.values()]);
  const chosen = choices.find(({ value }) => plainText(value) === text);
  if (chosen) return nodeFromValue(chosen.value);
  const has = (...kinds: string[]): boolean =>
    slot.shapes.some(({ kind }) => kinds.includes(kind)) || choices.some(({ value }) => kinds.includes(typeOf(value)));
  const json = tryParse(text);
  if (json instanceof JsonNode) {
    const node = nodeFromJson(json);
    const whole = json.kind === 'number' && (Number.isInteger(Number(text)) || !has('string'));
    const allowed = json.kind === 'null' ? slot.nullable : json.kind !== 'string' && has(json.kind);
    if (allowed || has('any') || (whole && has('integer'))) return node;
  }
  return has('string', 'any') ? { kind: 'string', text } : undefined;
}

/** Converts the pairs for each branch that takes parts, and keeps the one that the result then fits. */
function container(slot: Slot, pairs: Pair[], path: JsonPath): DraftNode {
  const shapes = slot.shapes.filter(({ kind }) => kind === 'object' || kind === 'array' || kind === 'any');
  let failure = new ArgumentError(path, `takes ${typeLabel(slot, true)}, which has no parts.`);
  let fallback: DraftNode | undefined;
  for (const shape of shapes) {
    try {
      const node = shape.kind === 'array' ? items(shape, pairs, path) : members(shape, pairs, path);
      if (holds(shape, node) && shapeFor(slot, node) === shape) return node;
      fallback ??= node;
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      failure = error;
    }
  }
  if (fallback) return fallback;
  throw failure;
}

/** The longest run of steps that spells a property is one key: a property may have dots in its name. */
function byKey(shape: Shape, pairs: Pair[]): Map<string, Pair[]> {
  const groups = new Map<string, Pair[]>();
  const holdsScalars = shape.member(undefined).shapes.every(({ kind }) => !['object', 'array', 'any'].includes(kind));
  for (const [steps, text] of pairs) {
    const named = steps.findLastIndex((_, at) => shape.keys.has(steps.slice(0, at + 1).join('.'))) + 1;
    const length = named || (holdsScalars ? steps.length : 1);
    const key = steps.slice(0, length).join('.');
    groups.set(key, [...(groups.get(key) ?? []), [steps.slice(length), text]]);
  }
  return groups;
}

function members(shape: Shape, pairs: Pair[], path: JsonPath): DraftNode {
  const groups = [...byKey(shape, pairs)];
  return {
    kind: 'object',
    members: groups.map(([key, own]) => ({ key, node: convert(shape.member(key), own, [...path, key]) })),
  };
}

function items(shape: Shape, pairs: Pair[], path: JsonPath): DraftNode {
  const groups = byKey(shape, pairs);
  const converted = Array.from({ length: groups.size }, (_, at) => {
    const own = groups.get(String(at));
    if (!own) throw new ArgumentError(path, `is a list, and item ${at} is missing. Number the items from 0.`);
    return convert(shape.item(at), own, [...path, at]);
  });
  return { kind: 'array', items: converted };
}

/** The keys in `value` that the schema doesn't know, each with the keys that it knows in that place. */
export function unknownKeys(schema: Json, value: Json): { path: JsonPath; known: string[] }[] {
  const search = (field: Field): { path: JsonPath; known: string[] }[] => {
    const known = field.children.filter(({ role }) => role !== 'entry').map(({ path }) => String(path.at(-1)));
    return field.children.flatMap((child) =>
      child.role === 'entry' && !field.shape.invitesKeys ? [{ path: child.path, known }] : search(child),
    );
  };
  return search(buildForm(argumentsSlot(schema), nodeFromValue(value)));
}
