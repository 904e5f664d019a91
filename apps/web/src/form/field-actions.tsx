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
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { isRow, MOST_IN_A_SELECT } from './drawn-fields.ts';
import { useForm } from './form-context.ts';

const EMPTY_TEXTS: Record<string, string> = { string: '""', array: '[]', object: '{}' };
/** Seldom wanted, so in view only while it is on, or the field is pointed at or has the focus. */
const SELDOM = 'not-group-hover/head:not-group-focus-within/head:not-aria-pressed:opacity-0!';

interface FieldActionsProps {
  field: Field;
  /** How many items its list has, if it can trade places with them. */
  siblings: number;
  /** Only then are the buttons tab stops, so Tab goes from field to field and Shift+Tab reaches these. */
  hasFocus: boolean;
}

/** The ways to a field's other states: null, empty, absent and JSON text, and an item's place in its list. */
export function FieldActions({ field, siblings, hasFocus }: FieldActionsProps): ReactElement {
  const { edit, focus } = useForm();
  const { node, role, shape, slot, asJson, address } = field;
  const label = pathLabel(field.path);
  const position = field.position ?? 0;
  const parent = { address: address.slice(0, -1) };
  const tabIndex = hasFocus ? 0 : -1;
  const seldom = { tabIndex, className: SELDOM };

  function move(step: number): void {
    edit(parent, ({ node: list }) => {
      if (list.kind !== 'array') return list;
      const moved = list.items[position] as DraftNode;
      return { ...list, items: list.items.toSpliced(position, 1).toSpliced(position + step, 0, moved) };
    });
    focus([...parent.address, position + step]);
  }

  function remove(): void {
    edit(parent, ({ node: list }) => {
      if (list.kind === 'array') return { ...list, items: list.items.toSpliced(position, 1) };
      return list.kind === 'object' ? { ...list, members: list.members.toSpliced(position, 1) } : list;
    });
    focus(address);
  }

  function set(value: DraftNode): void {
    edit(field, value);
    focus(address);
  }

  const toggleJson = (now: Field): DraftNode =>
    now.asJson ? (backInControls(now) ?? now.node) : { kind: 'json', text: jsonText(now) };
  const emptyText = !asJson && isBlank(node) ? EMPTY_TEXTS[shape.kind] : undefined;
  const hasControls = !asJson || (node.kind === 'json' && shape.kind !== 'any');
  const selectOffersNull = shape.kind === 'choice' && shape.choices.size <= MOST_IN_A_SELECT;
  return (
    <span className="order-last flex shrink-0">
      {hasControls && (
        <WordButton
          {...seldom}
          word="JSON"
          purpose={`Edit ${label} as`}
          aria-pressed={asJson}
          disabled={asJson && !backInControls(field)}
          onClick={() => edit(field, toggleJson)}
        />
      )}
      {emptyText && (
        <WordButton
          {...seldom}
          word={emptyText}
          purpose={`Set ${label} to`}
          onClick={() => set(emptyNode(slot, shape))}
        />
      )}
      {slot.nullable && !asJson && !selectOffersNull && (
        <WordButton
          {...seldom}
          word="null"
          purpose={`Set ${label} to`}
          aria-pressed={isNull(node)}
          onClick={() => edit(field, withNullToggled)}
        />
      )}
      {siblings > 1 && (
        <>
          <IconButton
            {...seldom}
            icon={ArrowUp}
            label={`Move ${label} up`}
            disabled={position === 0}
            onClick={() => move(-1)}
          />
          <IconButton
            {...seldom}
            icon={ArrowDown}
            label={`Move ${label} down`}
            disabled={position === siblings - 1}
            onClick={() => move(1)}
          />
        </>
      )}
      {isRow(field) && <IconButton tabIndex={tabIndex} icon={X} label={`Remove ${label}`} onClick={remove} />}
      {!isRow(field) && !isBlank(node) && (
        <IconButton
          {...(role === 'required' ? seldom : { tabIndex })}
          icon={X}
          label={`Leave ${label} out`}
          onClick={() => set(ABSENT)}
        />
      )}
    </span>
  );
}

function WordButton({
  word,
  purpose,
  className,
  ...rest
}: ComponentProps<'button'> & { word: string; purpose: string }): ReactElement {
  return (
    <Button look="quiet" title={`${purpose} ${word}`} className={`font-mono text-xs ${className}`} {...rest}>
      <span className="sr-only">{purpose} </span>
      {word}
    </Button>
  );
}
