import {
  ABSENT,
  type Choice,
  type Field,
  isBlank,
  isNull,
  jsonText,
  NULL,
  nodeFromValue,
  nodeText,
  plainText,
} from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { type ControlProps, useForm } from './form-context.ts';
import { placeholderOf, textOf } from './placeholder.ts';
import { SuggestingInput } from './suggesting-input.tsx';

/** More values than this are found by typing. */
const MOST_IN_A_SELECT = 100;
const MOST_JSON_ROWS = 12;

/** A text box, since a number input would round digits, drop `-` mid-edit and change on scrolling. */
export function NumberControl({ field, common }: ControlProps): ReactElement {
  const { edit } = useForm();
  return (
    <input
      {...common}
      autoComplete="off"
      value={textOf(field)}
      placeholder={placeholderOf(field)}
      onChange={({ target }) => edit(field, { kind: 'number', text: target.value })}
    />
  );
}

export function BooleanControl({ field, common }: ControlProps): ReactElement {
  const { edit } = useForm();
  const text = textOf(field);
  return (
    <label className="flex h-6 cursor-pointer items-center gap-2 font-mono text-sm">
      <input
        {...common}
        className="size-3.5"
        type="checkbox"
        ref={(box) => void Object.assign(box ?? {}, { indeterminate: text === '' })}
        checked={text === 'true'}
        onChange={({ target }) => edit(field, { kind: 'literal', text: String(target.checked) })}
      />
      <span className={text ? '' : 'text-muted'}>{text || placeholderOf(field)}</span>
    </label>
  );
}

export function JsonControl({ field, common }: ControlProps): ReactElement {
  const { edit } = useForm();
  const text = jsonText(field);
  const placeholder = [placeholderOf(field), 'type JSON'].filter(Boolean).join(' · ');
  return (
    <textarea
      {...common}
      className={`${common.className} field-sizing-content max-h-56 resize-none`}
      rows={text.split('\n', MOST_JSON_ROWS).length}
      spellCheck={false}
      value={text}
      placeholder={placeholder}
      onChange={({ target }) => edit(field, { kind: 'json', text: target.value })}
    />
  );
}

/** Strings lose their quotes only where that can't confuse `"1"` with `1`, or `"null"` with null. */
export function labelOfChoice({ value, text, title }: Choice, { shape }: Pick<Field, 'shape'>): string {
  const bare = plainText(value);
  const shown =
    bare.trim() !== bare || bare === '' || bare === 'null' || (bare !== text && shape.choices.has(bare)) ? text : bare;
  return title && title !== bare ? `${title} (${shown})` : shown;
}

export function ChoiceControl({ field, common }: ControlProps): ReactElement {
  const { edit } = useForm();
  const { node, shape, slot } = field;
  if (shape.choices.size > MOST_IN_A_SELECT) return <LongChoiceControl field={field} common={common} />;
  const current = nodeText(node);
  const canBeAbsent = field.role === 'optional' || isBlank(node);
  const choose = (text: string): void => {
    const choice = shape.choices.get(text);
    edit(field, choice ? nodeFromValue(choice.value) : text === 'null' ? NULL : ABSENT);
  };
  return (
    <select
      {...common}
      className={`${common.className} ${isBlank(node) ? 'text-muted' : ''}`}
      value={current}
      onChange={({ target }) => choose(target.value)}
    >
      {canBeAbsent && <option value="">{placeholderOf({ ...field, node: ABSENT })}</option>}
      {[...shape.choices.values()].map((choice) => (
        <option key={choice.text} value={choice.text}>
          {labelOfChoice(choice, field)}
        </option>
      ))}
      {(slot.nullable || isNull(node)) && <option>null</option>}
      {!isBlank(node) && !isNull(node) && !shape.choices.has(current) && (
        <option value={current}>{current} (not listed)</option>
      )}
    </select>
  );
}

function LongChoiceControl({ field, common }: ControlProps): ReactElement {
  const { edit } = useForm();
  const { choices } = field.shape;
  function suggest(typed: string): string[] {
    const wanted = typed.toLowerCase();
    return [...choices.values()]
      .filter(({ text, title = '' }) => `${text} ${title}`.toLowerCase().includes(wanted))
      .map(({ value }) => plainText(value));
  }
  function set(typed: string): void {
    const choice = choices.get(JSON.stringify(typed)) ?? choices.get(typed);
    edit(
      field,
      choice
        ? nodeFromValue(choice.value)
        : typed === '' && field.role === 'optional'
          ? ABSENT
          : { kind: 'string', text: typed },
    );
  }
  return (
    <SuggestingInput
      {...common}
      value={isNull(field.node) ? '' : textOf(field) || (field.node.kind === 'string' ? '' : nodeText(field.node))}
      placeholder={placeholderOf(field)}
      suggest={suggest}
      onChange={set}
    />
  );
}
