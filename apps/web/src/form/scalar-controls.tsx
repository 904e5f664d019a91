import { jsonText } from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { type ControlProps, useForm } from './form-context.ts';
import { placeholderOf, textOf } from './placeholder.ts';
import { TextBox } from './text-box.tsx';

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
    <label className="mr-auto flex h-7 cursor-pointer items-center gap-2 font-mono text-sm">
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
  return (
    <TextBox
      {...common}
      isMultiline
      value={jsonText(field)}
      placeholder={[placeholderOf(field), 'type JSON'].filter(Boolean).join(' · ')}
      onChange={(text) => edit(field, { kind: 'json', text })}
    />
  );
}
