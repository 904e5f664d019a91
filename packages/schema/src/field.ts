import { asObject, type JsonPath } from '@mcp-inspector/json';
import { allowsNothing } from './alternatives.ts';
import { branchesOf, holds, shapeFor } from './branches.ts';
import { applyConditions } from './conditions.ts';
import { ABSENT, type DraftNode, isBlank, MAX_FORM_DEPTH, type Member, NULL, nodeValue } from './draft-node.ts';
import type { Shape, Slot } from './shape.ts';
import { requiredNode } from './starting-nodes.ts';

/** An `entry` is a member whose key the schema doesn't name. */
export type FieldRole = 'root' | 'required' | 'optional' | 'item' | 'entry';

/** One place in the form. The page draws this tree and the request is written from it, so the two can't differ. */
export interface Field {
  path: JsonPath;
  /** The way to it through `children`. Unlike a path, it is unique when keys repeat. */
  address: readonly number[];
  role: FieldRole;
  slot: Slot;
  shape: Shape;
  node: DraftNode;
  /** It is shown as JSON text: by choice, for want of a control, or because the value doesn't fit the control. */
  asJson: boolean;
  children: Field[];
  /** Where the parent's node holds it, if it does. */
  position?: number;
}

type Place = Pick<Field, 'path' | 'address' | 'role' | 'slot' | 'position'>;

/** Required objects unfold by themselves, which a schema can make exponential. */
const MAX_UNFOLDED = 500;

class Builder {
  private unfolded = 0;

  constructor(private readonly fillsRequired: boolean) {}

  /** `open` holds the objects above that unfolded by themselves. */
  field(place: Place, entered: DraftNode | undefined, open: readonly Shape[]): Field {
    const node = entered ?? this.untouched(place, open);
    const shape = shapeFor(place.slot, node);
    const freeForm = shape.kind === 'object' && place.role !== 'root' && isFreeForm(shape);
    const asJson = shape.kind === 'any' || freeForm || !holds(shape, node) || hasCarriageReturn(node);
    const field: Field = { ...place, shape, node, asJson, children: [] };
    if (asJson) return field;
    const above = entered ? [] : [...open, shape];
    if (node.kind === 'object') this.addMembers(field, node.members, above);
    if (node.kind === 'array') {
      for (const [index, item] of node.items.entries()) {
        this.addChild(field, index, { role: 'item', slot: shape.item(index), position: index }, item, above);
      }
    }
    return field;
  }

  private untouched({ role, slot, path }: Place, open: readonly Shape[]): DraftNode {
    if (role !== 'required' || !this.fillsRequired) return ABSENT;
    const node = requiredNode(slot);
    if (node.kind !== 'object') return node;
    const ownProperties = shapeFor(slot, node).keyword('properties');
    const recurs = ownProperties !== undefined && open.some((shape) => shape.keyword('properties') === ownProperties);
    if (!recurs && path.length < MAX_FORM_DEPTH && ++this.unfolded <= MAX_UNFOLDED) return node;
    return slot.nullable ? NULL : ABSENT;
  }

  private addMembers(field: Field, members: Member[], open: readonly Shape[]): void {
    const positions = new Map(members.flatMap(({ key, typed }, position) => (typed ? [] : [[key, position] as const])));
    const shape = applyConditions(field.shape, (candidate) => {
      const untouched = [...candidate.required].filter((key) => this.fillsRequired && !positions.has(key));
      const filled = untouched.map((key) => ({ key, node: requiredNode(candidate.member(key)) }));
      return asObject(nodeValue({ kind: 'object', members: [...filled, ...members] }));
    });
    const { tag } = branchesOf(field.slot);
    for (const key of shape.keys) {
      const position = positions.get(key);
      const role = shape.required.has(key) || key === tag ? 'required' : 'optional';
      const entered = position === undefined ? undefined : members[position]?.node;
      this.addChild(field, key, { role, slot: shape.member(key), position }, entered, open);
    }
    for (const [position, { key, node, typed }] of members.entries()) {
      const shown = shape.keys.has(key) && positions.get(key) === position;
      // A property that left the schema is kept in view if it holds anything.
      if (shown || (isBlank(node) && !typed)) continue;
      this.addChild(field, key, { role: 'entry', slot: shape.member(undefined), position }, node, open);
    }
  }

  private addChild(
    parent: Field,
    step: string | number,
    place: Omit<Place, 'path' | 'address'>,
    entered: DraftNode | undefined,
    open: readonly Shape[],
  ): void {
    const address = [...parent.address, parent.children.length];
    parent.children.push(this.field({ ...place, path: [...parent.path, step], address }, entered, open));
  }
}

const isFreeForm = (shape: Shape): boolean =>
  shape.keys.size === 0 && !shape.isMap && !allowsNothing(shape.keyword('additionalProperties'));

/** A text box would turn it into a line feed. */
const hasCarriageReturn = (node: DraftNode): boolean => node.kind === 'string' && node.text.includes('\r');

export function buildForm(slot: Slot, node: DraftNode): Field {
  return new Builder(true).field({ path: [], address: [], role: 'root', slot }, node, []);
}

/** Marks the required members that a value lacks as left out on purpose, so that the form doesn't fill them in. */
export function verbatim(slot: Slot, node: DraftNode): DraftNode {
  const keep = (field: Field): DraftNode =>
    withChildren(field, keep, (child) => child.role === 'required' || child.node.kind !== 'absent');
  return keep(new Builder(false).field({ path: [], address: [], role: 'root', slot }, node, []));
}

/** Nothing is sent for it. */
export const isOmitted = ({ role, node }: Field): boolean =>
  (role === 'required' || role === 'optional') && isBlank(node);

function isEmpty(node: DraftNode): boolean {
  if (node.kind === 'array') return node.items.every(isEmpty);
  if (node.kind === 'object') return node.members.length === 0;
  return isBlank(node) || (node.kind === 'string' && node.text === '');
}

/** It is empty because the user hasn't got to it yet, so it is too early to call it wrong. */
export function isUntouched({ role, position, node }: Field): boolean {
  if (role === 'root') return node.kind === 'object' && isEmpty(node);
  return (role === 'item' || role === 'entry' || position === undefined) && isEmpty(node);
}

const childrenByStep = new WeakMap<Field, Map<string, Field>>();

/** The deepest field on the path. Of two members with one key it takes the later, as a parser would. */
export function fieldAt(field: Field, [step, ...rest]: JsonPath): Field {
  if (step === undefined) return field;
  const children = childrenByStep.get(field) ?? new Map(field.children.map((each) => [String(each.path.at(-1)), each]));
  childrenByStep.set(field, children);
  const child = children.get(String(step));
  return child ? fieldAt(child, rest) : field;
}

/** The value on screen: the field's node with what is filled in, and without what is omitted. */
export function shownNode(field: Field): DraftNode {
  return withChildren(field, shownNode, (child) => !isOmitted(child));
}

function withChildren(field: Field, nodeOf: (child: Field) => DraftNode, wanted: (child: Field) => boolean): DraftNode {
  const { node, children, asJson } = field;
  if (asJson) return node;
  if (node.kind === 'array') return { kind: 'array', items: children.map(nodeOf) };
  if (node.kind !== 'object') return node;
  const members = children.filter(wanted).map((child) => ({ key: String(child.path.at(-1)), node: nodeOf(child) }));
  return { kind: 'object', members };
}
