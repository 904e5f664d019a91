import {
  ABSENT,
  branchesOf,
  branchOf,
  type DraftNode,
  emptyNode,
  type Field,
  inOtherBranch,
  isBlank,
  isNull,
  newNode,
  nodeFromValue,
  nodeText,
  pathLabel,
} from '@mcp-inspector/schema';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/button.tsx';
import { useForm } from './form-context.ts';
import { placeholderOf } from './placeholder.ts';
import { labelOfChoice } from './scalar-controls.tsx';

const MOST_CHECKBOXES = 30;

const itemsOf = ({ node }: Field): DraftNode[] => (node.kind === 'array' ? node.items : []);

/** The discriminator that the branch picker stands in for: one that each branch fixes to a single value. */
export function pickedTag(field: Field): Field | undefined {
  const { tag } = branchesOf(field.slot);
  return field.children.find(
    ({ path, shape, node }) => path.at(-1) === tag && shape.choices.size === 1 && shape.choices.has(nodeText(node)),
  );
}

export function BranchPicker({ field }: { field: Field }): ReactElement {
  const { edit } = useForm();
  const { labels, tag } = branchesOf(field.slot);
  const isUnset = field.shape.kind === 'object' && (isBlank(field.node) || isNull(field.node));
  const standsForTag = tag !== undefined && (isUnset || pickedTag(field));
  return (
    <label className="flex items-center gap-2 text-muted text-sm">
      <span className={standsForTag ? 'font-mono text-ink' : ''}>{standsForTag ? tag : 'one of'}</span>
      <select
        aria-label={standsForTag ? pathLabel([...field.path, tag]) : `Kind of ${pathLabel(field.path) || 'arguments'}`}
        className={`control flex-1 font-mono ${isUnset ? 'text-muted' : ''}`}
        value={isUnset ? -1 : labels.indexOf(branchOf(field))}
        onChange={({ target }) => edit(field, (now) => inOtherBranch(now, labels[Number(target.value)] as string))}
      >
        {isUnset && <option value={-1}>{placeholderOf(field)}</option>}
        {labels.map((label, position) => (
          <option key={label} value={position}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Whether an array is best shown as a checkbox for each value, and holds nothing that those would hide. */
export function isMultipleChoice(field: Field): boolean {
  if (field.shape.kind !== 'array' || field.shape.tupleLength > 0 || field.asJson) return false;
  const { shapes, nullable } = field.shape.item(0);
  const { choices } = shapes[0];
  const texts = itemsOf(field).map(nodeText);
  return (
    shapes.length === 1 &&
    !nullable &&
    choices.size > 1 &&
    choices.size <= MOST_CHECKBOXES &&
    new Set(texts).size === texts.length &&
    texts.every((text) => choices.has(text))
  );
}

export function MultipleChoice({ field }: { field: Field }): ReactElement {
  const { edit } = useForm();
  const shape = field.shape.item(0).shapes[0];
  const ticked = itemsOf(field).map(nodeText);
  function toggle(item: DraftNode): void {
    edit(field, (now) => {
      const others = itemsOf(now).filter((each) => nodeText(each) !== nodeText(item));
      const items = others.length < itemsOf(now).length ? others : [...others, item];
      return items.length === 0 && now.role === 'optional' ? ABSENT : { kind: 'array', items };
    });
  }
  return (
    <div className="flex flex-wrap gap-x-3 gap-y-1 font-mono text-sm">
      {[...shape.choices.values()].map((choice) => (
        <label key={choice.text} className="flex cursor-pointer items-center gap-1.5">
          <input
            type="checkbox"
            checked={ticked.includes(choice.text)}
            onChange={() => toggle(nodeFromValue(choice.value))}
          />
          {labelOfChoice(choice, { shape })}
        </label>
      ))}
    </div>
  );
}

/** Adds an item to an array, or a key to a map. */
export function AddButton({ field }: { field: Field }): ReactElement | null {
  const { edit } = useForm();
  const { shape, slot } = field;
  const isArray = shape.kind === 'array';
  const takesMore = isArray
    ? itemsOf(field).length < shape.maxItems
    : shape.isMap || Boolean(shape.keyword('additionalProperties'));
  if (!takesMore) return null;

  function add({ node }: Field): DraftNode {
    const base = node.kind === shape.kind ? node : emptyNode(slot, shape);
    if (base.kind === 'object')
      return { ...base, members: [...base.members, { key: '', node: newNode(shape.member(undefined)), typed: true }] };
    if (base.kind !== 'array' || (base !== node && base.items.length > 0)) return base;
    return { ...base, items: [...base.items, newNode(shape.item(base.items.length))] };
  }

  const text = isArray ? 'Add item' : 'Add key';
  return (
    <Button look="quiet" icon={Plus} className="-ml-1.5" onClick={() => edit(field, add)}>
      {text}
      <span className="sr-only"> to {pathLabel(field.path) || 'arguments'}</span>
    </Button>
  );
}

/** The box in which a map's key is typed. */
export function KeyInput({ field: { path, address, position } }: { field: Field }): ReactElement {
  const { edit } = useForm();
  function rename(key: string): void {
    edit({ address: address.slice(0, -1) }, ({ node }) =>
      node.kind === 'object'
        ? {
            ...node,
            members: node.members.map((member, at) => (at === position ? { ...member, key, typed: true } : member)),
          }
        : node,
    );
  }
  return (
    <input
      aria-label={`Key ${(position ?? 0) + 1} of ${pathLabel(path.slice(0, -1)) || 'arguments'}`}
      placeholder="key"
      autoComplete="off"
      spellCheck={false}
      className="control min-h-6 w-36 py-0 font-mono"
      value={String(path.at(-1))}
      onChange={({ target }) => rename(target.value)}
    />
  );
}
