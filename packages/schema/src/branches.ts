import { asObject, asString } from '@mcp-inspector/json';
import { keywordOf } from './alternatives.ts';
import { type DraftNode, isNull, nodeText } from './draft-node.ts';
import { type Choice, plainText } from './kinds.ts';
import { referenceOf } from './references.ts';
import type { Shape, Slot } from './shape.ts';

export interface Branches {
  /** One for each of the slot's shapes, all different. */
  labels: string[];
  /** The property whose value tells the object shapes apart. */
  tag?: string;
}

const known = new WeakMap<Slot, Branches>();

export function branchesOf(slot: Slot): Branches {
  const branches = known.get(slot) ?? nameBranches(slot);
  known.set(slot, branches);
  return branches;
}

function nameBranches(slot: Slot): Branches {
  const objects = slot.shapes.filter(({ kind }) => kind === 'object');
  const declared = asString(asObject(slot.keyword('discriminator')).propertyName);
  const candidates = objects.length > 1 ? [declared, ...(objects[0]?.keys ?? [])] : [];
  const tag = candidates.find((key) => {
    const values = objects.map((shape) => tagValue(shape, key)?.text);
    return !values.includes(undefined) && new Set(values).size === objects.length;
  });
  const uses = new Map<string, number>();
  const labels = slot.shapes.map((shape) => {
    const value = shape.kind === 'object' ? tagValue(shape, tag) : undefined;
    const label = value ? plainText(value.value) : shapeName(slot, shape);
    const use = (uses.get(label) ?? 0) + 1;
    uses.set(label, use);
    return use > 1 ? `${label} (${use})` : label;
  });
  return { labels, tag };
}

/** The first value that a shape lists for the property. */
export function tagValue(shape: Shape, key: string | undefined): Choice | undefined {
  if (key === undefined || !shape.keys.has(key)) return undefined;
  return shape.member(key).shapes[0].choices.values().next().value;
}

function shapeName(slot: Slot, shape: Shape): string {
  if (shape.kind === 'choice') return 'enum';
  const own = slot.ownParts(shape.parts);
  const name = asString(keywordOf(own, 'title')) ?? own.map(referenceOf).findLast(Boolean)?.split('/').at(-1);
  if (name) return name;
  const keys = own.flatMap((part) => Object.keys(asObject(part.properties)));
  if (keys.length > 0) return `{${keys.slice(0, 3).join(', ')}${keys.length > 3 ? ', …' : ''}}`;
  return asString(keywordOf(own, 'format')) ?? shape.kind;
}

/** The shape to show a node in: the one that was picked for it, or else the one it fits best. */
export function shapeFor(slot: Slot, node: DraftNode): Shape {
  if (slot.shapes.length === 1) return slot.shapes[0];
  const picked = node.branch === undefined ? undefined : slot.shapes[branchesOf(slot).labels.indexOf(node.branch)];
  if (picked && (holds(picked, node) || node.kind === 'json')) return picked;
  const scores = slot.shapes.map((shape) => (holds(shape, node) ? score(shape, node) : -Infinity));
  return slot.shapes[scores.indexOf(scores.reduce((best, each) => Math.max(best, each)))] as Shape;
}

/** Whether the shape's control can show the node, be it valid or not. */
export function holds(shape: Shape, node: DraftNode): boolean {
  if (node.kind === 'absent' || isNull(node) || shape.kind === 'any') return true;
  if (node.kind === 'json') return false;
  if (shape.kind === 'choice') return node.kind === 'string' || shape.choices.has(nodeText(node));
  if (node.kind === 'literal') return shape.kind === 'boolean';
  return node.kind === shape.kind || (node.kind === 'number' && shape.kind === 'integer');
}

const UNLIKELY = -1e6;

function score(shape: Shape, node: DraftNode): number {
  if (node.kind === 'absent' || isNull(node)) return 0;
  if (shape.kind === 'any') return UNLIKELY / 2;
  if (shape.kind === 'choice') return shape.choices.has(nodeText(node)) ? 1 : UNLIKELY;
  if (node.kind === 'number') return shape.kind === 'integer' && !Number.isInteger(Number(node.text)) ? -1 : 0;
  if (node.kind === 'array')
    return node.items.slice(0, 10).reduce((sum, item, at) => sum + fit(shape.item(at), item), 0);
  if (node.kind !== 'object') return 0;
  const present = node.members.filter((member) => member.node.kind !== 'absent');
  const keys = new Set(present.map(({ key }) => key));
  const missing = [...shape.required].filter((key) => !keys.has(key)).length;
  return present.reduce(
    (sum, { key, node: member }) => sum + (shape.keys.has(key) ? 2 : -2) + fit(shape.member(key), member),
    -missing,
  );
}

/** Looks one level down only. A listed value that differs, such as another branch's tag, outweighs all else. */
function fit(slot: Slot, node: DraftNode): number {
  if (isNull(node)) return slot.nullable ? 0 : -3;
  const open = slot.shapes.filter(({ kind }) => kind !== 'choice');
  if (open.some((shape) => holds(shape, node))) return 0;
  if (slot.shapes.some(({ choices }) => choices.size > 0 && choices.has(nodeText(node)))) return 1;
  return open.length > 0 ? -3 : -1000;
}
