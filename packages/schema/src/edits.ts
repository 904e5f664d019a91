import { formatJson, type Json, JsonNode } from '@mcp-inspector/json';
import { branchesOf, holds, shapeFor } from './branches.ts';
import { type Draft, formOf } from './draft.ts';
import { ABSENT, type DraftNode, isBlank, isNull, NULL, nodeFromJson, nodeText, tryParse } from './draft-node.ts';
import { buildForm, type Field, shownNode, verbatim } from './field.ts';
import type { Shape } from './shape.ts';
import { emptyNode } from './starting-nodes.ts';

/** The label of the branch that the field shows. */
export function branchOf({ slot, shape }: Field): string {
  return branchesOf(slot).labels[slot.shapes.indexOf(shape)] as string;
}

/** A field's new node, or how to make it from the field as it is now. */
export type Change = DraftNode | ((current: Field) => DraftNode);

export function editDraft(schema: Json, draft: Draft, address: readonly number[], change: Change): Draft {
  let form = formOf(schema, draft);
  let field = form;
  for (const index of address) {
    // The member of an absent object brings that object into being.
    if (isBlank(field.node))
      form = formOf(schema, { ...draft, value: withNodeAt(form, field.address, emptyNode(field.slot, field.shape)) });
    field = [...field.address, index].reduce((parent, step) => parent.children[step] ?? parent, form);
  }
  return { ...draft, value: withNodeAt(form, address, typeof change === 'function' ? change(field) : change) };
}

/** The node of `field` once the field at `address` below it holds `node`. */
function withNodeAt(field: Field, address: readonly number[], node: DraftNode): DraftNode {
  const [index, ...rest] = address;
  if (index === undefined) return inBranch(field, node);
  const child = field.children[index];
  const parent = field.node;
  if (!child) return parent;
  const edited = withNodeAt(child, rest, node);
  if (parent.kind === 'array') return inBranch(field, { ...parent, items: parent.items.with(index, edited) });
  if (parent.kind !== 'object') return parent;
  const members =
    child.position === undefined
      ? [...parent.members, { key: String(child.path.at(-1)), node: edited }]
      : parent.members.map((member, at) => (at === child.position ? { ...member, node: edited } : member));
  return inBranch(field, { ...parent, members });
}

/** Typing must not move a field to another branch that happens to fit better. */
function inBranch(field: Field, node: DraftNode): DraftNode {
  const { parked } = field.node;
  return { ...(field.slot.shapes.length > 1 && { branch: branchOf(field) }), ...(parked && { parked }), ...node };
}

/** Leaves the present branch for `label`, and keeps what it held for the way back. */
function park(field: Field, label: string, next: (parked: DraftNode | undefined) => DraftNode): DraftNode {
  const { parked = [], ...leaving } = field.node;
  const left = isBlank(leaving) || isNull(leaving) ? [] : [{ key: branchOf(field), node: leaving }];
  const kept = [...parked.filter(({ key }) => key !== left[0]?.key), ...left];
  return { ...next(parked.find(({ key }) => key === label)?.node), branch: label, parked: kept };
}

export function inOtherBranch(field: Field, label: string): DraftNode {
  const shape = field.slot.shapes[branchesOf(field.slot).labels.indexOf(label)] as Shape;
  return park(field, label, (parked) => {
    // Picking a kind of value for an optional field doesn't set it yet.
    if (!parked && field.role === 'optional' && isBlank(field.node) && shape.kind !== 'object') return ABSENT;
    return withSharedMembers(field, shape, parked ?? emptyNode(field.slot, shape));
  });
}

function withSharedMembers(field: Field, shape: Shape, node: DraftNode): DraftNode {
  if (node.kind !== 'object' || field.node.kind !== 'object') return node;
  const shared = field.node.members.filter(({ key, node: value }) => {
    if (!shape.keys.has(key) || key === branchesOf(field.slot).tag) return false;
    return holds(shapeFor(shape.member(key), value), value);
  });
  const others = node.members.filter((member) => !shared.some(({ key }) => key === member.key));
  return { kind: 'object', members: [...others, ...shared] };
}

export function withNullToggled(field: Field): DraftNode {
  if (!isNull(field.node)) return park(field, branchOf(field), () => NULL);
  const fallback = field.role === 'optional' ? ABSENT : emptyNode(field.slot, field.shape);
  return { ...park(field, branchOf(field), (parked) => parked ?? fallback), parked: [] };
}

/** The field's value as text to edit: laid out if it parses, and on one line if that is short. */
export function jsonText(field: Field): string {
  if (field.node.kind === 'json') return field.node.text;
  const text = nodeText(shownNode(field));
  const short = field.role !== 'root' && text.length <= 40;
  return short || !(tryParse(text) instanceof JsonNode) ? text : formatJson(text);
}

/** The node that shows a field's JSON text in its controls again, if they can hold it. */
export function backInControls(field: Field): DraftNode | undefined {
  if (isBlank(field.node))
    return field.role === 'item' || field.role === 'entry' ? emptyNode(field.slot, field.shape) : ABSENT;
  const json = tryParse(jsonText(field));
  if (!(json instanceof JsonNode)) return undefined;
  const node = verbatim(field.slot, nodeFromJson(json));
  const shape = shapeFor(field.slot, node);
  return holds(shape, node) ? { ...node, branch: branchOf({ ...field, shape }) } : undefined;
}

/** The members that an absent object would have, all absent themselves. Typing in one brings the object into being. */
export function membersToBe({ slot, shape, path, address }: Field): Field[] {
  return buildForm(slot, emptyNode(slot, shape)).children.map((child) => ({
    ...child,
    path: [...path, ...child.path],
    address: [...address, ...child.address],
    node: ABSENT,
    children: [],
  }));
}
