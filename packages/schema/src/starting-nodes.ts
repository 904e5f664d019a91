import { branchesOf, tagValue } from './branches.ts';
import { ABSENT, type DraftNode, NULL, nodeFromValue } from './draft-node.ts';
import type { Shape, Slot } from './shape.ts';

/** A deeper or longer tuple starts empty, since tuples of tuples multiply. */
const MAX_TUPLE_DEPTH = 2;
const MAX_TUPLE_LENGTH = 20;

/** The emptiest value of a shape. A number has none, so its box is blank; a list of values starts at its first. */
export function emptyNode(slot: Slot, shape: Shape, depth = 0): DraftNode {
  switch (shape.kind) {
    case 'string':
      return { kind: 'string', text: '' };
    case 'integer':
    case 'number':
      return { kind: 'number', text: '' };
    case 'boolean':
      return { kind: 'literal', text: 'false' };
    case 'choice':
      return nodeFromValue(shape.choices.values().next().value?.value ?? null);
    case 'array': {
      const length = depth < MAX_TUPLE_DEPTH && shape.tupleLength <= MAX_TUPLE_LENGTH ? shape.tupleLength : 0;
      return { kind: 'array', items: Array.from({ length }, (_, index) => newNode(shape.item(index), depth + 1)) };
    }
    case 'object': {
      const { tag: key } = branchesOf(slot);
      const tag = tagValue(shape, key);
      return { kind: 'object', members: key !== undefined && tag ? [{ key, node: nodeFromValue(tag.value) }] : [] };
    }
    default:
      return { kind: 'json', text: '' };
  }
}

/** What an added item or entry starts as. */
export function newNode(slot: Slot, depth = 0): DraftNode {
  const preset = slot.keyword('default');
  return preset === undefined || preset === null ? firstBranch(slot, depth) : nodeFromValue(preset);
}

function firstBranch(slot: Slot, depth: number): DraftNode {
  const node = emptyNode(slot, slot.shapes[0], depth);
  return slot.shapes.length > 1 ? { ...node, branch: branchesOf(slot).labels[0] } : node;
}

const starts = new WeakMap<Slot, DraftNode>();

/** What a required field holds until it is touched. No number is made up, and no choice is made for the user. */
export function requiredNode(slot: Slot): DraftNode {
  const node = starts.get(slot) ?? startOf(slot);
  starts.set(slot, node);
  return node;
}

function startOf(slot: Slot): DraftNode {
  const preset = slot.keyword('default');
  if (preset !== undefined) return nodeFromValue(preset);
  const { kind, choices } = slot.shapes[0];
  const undecided = kind === 'integer' || kind === 'number' || kind === 'any' || choices.size > 1;
  if (!undecided) return firstBranch(slot, 0);
  return slot.nullable ? NULL : ABSENT;
}
