import { type Field, factsOf, nodeText, pathLabel, shorten, typeLabel } from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { BranchPicker } from './branch-picker.tsx';
import { KeyInput } from './containers.tsx';
import { isMultipleChoice } from './drawn-fields.ts';
import { placeholderOf } from './placeholder.ts';

/** A field's key, which is the user's to type in a map. */
export function FieldName({ field, controlId }: { field: Field; controlId: string | undefined }): ReactElement {
  const { role, path } = field;
  if (role === 'entry') return <KeyInput field={field} />;
  return (
    <label
      htmlFor={controlId}
      className={`wrap-anywhere font-mono text-sm ${role === 'item' ? 'min-w-3 text-muted' : 'font-medium'}`}
    >
      {pathLabel(path.slice(-1))}
      {role === 'required' && (
        <span title="required" className="pl-0.5 text-accent">
          *
        </span>
      )}
    </label>
  );
}

/** A field's type and limits. A union's picker is its type. */
export function FieldFacts({ field }: { field: Field }): ReactElement {
  const { slot } = field;
  const isUnion = slot.shapes.length > 1;
  const facts = [isUnion ? slot.nullable && 'or null' : typeLabel(slot), ...factsOf(field)].filter(Boolean);
  return (
    <>
      {isUnion && <BranchPicker field={field} />}
      <span className="wrap-anywhere text-muted text-xs empty:hidden">{facts.join(' · ')}</span>
    </>
  );
}

/** What the inside of an object or a list doesn't show: that it is absent, null or empty, or the order of its ticks. */
export function ContainerState({ field }: { field: Field }): ReactElement {
  const { node, children } = field;
  const isSet = node.kind === 'array' || node.kind === 'object';
  const spellsValue = children.length === 0 || (children.length > 1 && isMultipleChoice(field));
  return (
    <span className="wrap-anywhere font-mono text-muted text-xs">
      {isSet ? spellsValue && `= ${shorten(nodeText(node), 200)}` : placeholderOf(field)}
    </span>
  );
}
