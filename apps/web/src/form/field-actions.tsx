import {
  ABSENT,
  backInControls,
  type DraftNode,
  emptyNode,
  type Field,
  isBlank,
  isNull,
  jsonText,
  pathLabel,
  withNullToggled,
} from '@mcp-inspector/schema';
import { ArrowDown, ArrowUp, Braces, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { useForm } from './form-context.ts';

const EMPTY_TEXTS: Record<string, string> = { string: '""', array: '[]', object: '{}' };
/** Rarely wanted, so in view only while the field is pointed at or has the focus. */
const RARE = 'opacity-0 focus-visible:opacity-100 group-focus-within/head:opacity-100 group-hover/head:opacity-100';

/** The ways to a field's other states: null, empty, absent and JSON text, and an item's place in its list. */
export function FieldActions({ field, siblings }: { field: Field; siblings: number }): ReactElement {
  const { edit } = useForm();
  const { node, role, shape, slot, asJson, address } = field;
  const label = pathLabel(field.path);
  const position = field.position ?? 0;
  const emptyText = !asJson && isBlank(node) ? EMPTY_TEXTS[shape.kind] : undefined;
  const editParent = (change: (node: DraftNode) => DraftNode): void =>
    edit({ address: address.slice(0, -1) }, (parent) => change(parent.node));

  function move(step: number): void {
    editParent((list) =>
      list.kind === 'array'
        ? {
            ...list,
            items: list.items.toSpliced(position, 1).toSpliced(position + step, 0, list.items[position] as DraftNode),
          }
        : list,
    );
  }

  function remove(): void {
    editParent((parent) => {
      if (parent.kind === 'array') return { ...parent, items: parent.items.toSpliced(position, 1) };
      return parent.kind === 'object' ? { ...parent, members: parent.members.toSpliced(position, 1) } : parent;
    });
  }

  const isListed = role === 'item' || role === 'entry';
  const hasControls = !asJson || (node.kind === 'json' && shape.kind !== 'any');
  return (
    <span className="-my-0.5 flex shrink-0">
      {hasControls && (
        <IconButton
          icon={Braces}
          label={`Edit ${label} as JSON`}
          aria-pressed={asJson}
          className={asJson ? '' : RARE}
          disabled={asJson && !backInControls(field)}
          onClick={() =>
            edit(field, (now) =>
              now.asJson ? (backInControls(now) ?? now.node) : { kind: 'json', text: jsonText(now) },
            )
          }
        />
      )}
      {emptyText && (
        <Button
          look="quiet"
          className="font-mono"
          title={`Send ${emptyText}`}
          onClick={() => edit(field, emptyNode(slot, shape))}
        >
          <span className="sr-only">Set {label} to </span>
          {emptyText}
        </Button>
      )}
      {slot.nullable && !asJson && shape.kind !== 'choice' && (
        <Button
          look="quiet"
          className="font-mono"
          title="Send null"
          aria-pressed={isNull(node)}
          onClick={() => edit(field, withNullToggled)}
        >
          <span className="sr-only">Set {label} to </span>null
        </Button>
      )}
      {role === 'item' && siblings > 1 && (
        <IconButton icon={ArrowUp} label={`Move ${label} up`} disabled={position === 0} onClick={() => move(-1)} />
      )}
      {role === 'item' && siblings > 1 && (
        <IconButton
          icon={ArrowDown}
          label={`Move ${label} down`}
          disabled={position === siblings - 1}
          onClick={() => move(1)}
        />
      )}
      {isListed && <IconButton icon={X} label={`Remove ${label}`} onClick={remove} />}
      {!isListed && !isBlank(node) && (
        <IconButton
          icon={X}
          label={`Leave ${label} out`}
          className={role === 'required' ? RARE : ''}
          onClick={() => edit(field, ABSENT)}
        />
      )}
    </span>
  );
}
