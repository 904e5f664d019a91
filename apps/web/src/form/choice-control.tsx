import {
  ABSENT,
  type Choice,
  type Field,
  isBlank,
  isNull,
  NULL,
  nodeFromValue,
  nodeText,
  plainText,
} from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { MOST_IN_A_SELECT } from './drawn-fields.ts';
import { type ControlProps, useForm } from './form-context.ts';
import { placeholderOf, textOf } from './placeholder.ts';
import { type Suggestion, TextBox } from './text-box.tsx';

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
  const { node, role, shape } = field;

  /** Values that start with the typed text come first, so that a short one is not lost among those that contain it. */
  function suggest(typed: string): Suggestion[] {
    const wanted = typed.toLowerCase();
    const [starting, containing]: [Suggestion[], Suggestion[]] = [[], []];
    for (const { value, title } of shape.choices.values()) {
      const text = plainText(value);
      const at = `${text} ${title ?? ''}`.toLowerCase().indexOf(wanted);
      if (at >= 0) (at === 0 ? starting : containing).push({ text, title });
    }
    return [...starting, ...containing];
  }

  function set(typed: string): void {
    const choice = shape.choices.get(JSON.stringify(typed)) ?? shape.choices.get(typed);
    if (choice) edit(field, nodeFromValue(choice.value));
    else edit(field, typed === '' && role === 'optional' ? ABSENT : { kind: 'string', text: typed });
  }

  return (
    <TextBox
      {...common}
      value={node.kind === 'array' || node.kind === 'object' ? nodeText(node) : textOf(field)}
      placeholder={placeholderOf(field)}
      suggest={suggest}
      onChange={set}
    />
  );
}
