import {
  ABSENT,
  type DraftNode,
  emptyNode,
  type Field,
  newNode,
  nodeFromValue,
  nodeText,
  pathLabel,
} from '@mcp-inspector/schema';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { labelOfChoice } from './choice-control.tsx';
import { itemsOf, ROWS_PER_PAGE } from './drawn-fields.ts';
import { useForm } from './form-context.ts';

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
export function AddButton({ field, onAdd }: { field: Field; onAdd(): void }): ReactElement | null {
  const { edit, focus } = useForm();
  const { shape, slot } = field;
  const isArray = shape.kind === 'array';
  const takesMore = isArray ? itemsOf(field).length < shape.maxItems : shape.invitesKeys;
  if (!takesMore) return null;

  function withOneMore({ node }: Field): DraftNode {
    const base = node.kind === shape.kind ? node : emptyNode(slot, shape);
    if (base.kind === 'object')
      return { ...base, members: [...base.members, { key: '', node: newNode(shape.member(undefined)), typed: true }] };
    if (base.kind !== 'array' || (base !== node && base.items.length > 0)) return base;
    return { ...base, items: [...base.items, newNode(shape.item(base.items.length))] };
  }

  function add(): void {
    edit(field, withOneMore);
    onAdd();
    focus([...field.address, field.children.length]);
  }

  return (
    <Button look="quiet" icon={Plus} className="-ml-1.5" onClick={add}>
      {isArray ? 'Add item' : 'Add key'}
      <span className="sr-only"> to {pathLabel(field.path) || 'arguments'}</span>
    </Button>
  );
}

interface PagerProps {
  label: string;
  rows: number;
  page: number;
  onTurn(page: number): void;
}

export function Pager({ label, rows, page, onTurn }: PagerProps): ReactElement {
  const [first, end] = [page * ROWS_PER_PAGE, Math.min((page + 1) * ROWS_PER_PAGE, rows)];
  return (
    <span className="ml-auto flex items-center gap-1 text-muted text-xs">
      {formatCount(first + 1)}–{formatCount(end)} of {formatCount(rows)}
      <IconButton
        icon={ChevronLeft}
        label={`Earlier rows of ${label}`}
        disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label={`Later rows of ${label}`}
        disabled={end === rows}
        onClick={() => onTurn(page + 1)}
      />
    </span>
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
      className="control w-36 max-w-[28cqw] font-mono"
      value={String(path.at(-1))}
      onChange={({ target }) => rename(target.value)}
    />
  );
}
