import { asString } from '@mcp-inspector/json';
import {
  constraintsOf,
  emptyNode,
  type Field,
  isBlank,
  isNull,
  membersToBe,
  pathLabel,
  typeLabel,
} from '@mcp-inspector/schema';
import { Plus } from 'lucide-react';
import { memo, type ReactElement, useId, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { AddButton, BranchPicker, isMultipleChoice, KeyInput, MultipleChoice, pickedTag } from './containers.tsx';
import { FieldActions } from './field-actions.tsx';
import { type ControlProps, type Mark, useForm } from './form-context.ts';
import { placeholderOf } from './placeholder.ts';
import { BooleanControl, ChoiceControl, JsonControl, NumberControl } from './scalar-controls.tsx';
import { StringControl } from './string-control.tsx';

/** An absent object with no more keys than this shows them, ready to be typed in. */
const MOST_MEMBERS_TO_BE = 6;
const FIRST_CHILDREN = 40;
const CHILDREN_UNASKED = 400;
const LONGEST_DESCRIPTION = 2000;

const CONTROLS: Partial<Record<Field['shape']['kind'], (props: ControlProps) => ReactElement>> = {
  string: StringControl,
  integer: NumberControl,
  number: NumberControl,
  boolean: BooleanControl,
  choice: ChoiceControl,
};

/** By the path of the field that shows them. */
export type Marks = ReadonlyMap<string, Mark[]>;

interface FieldProps {
  field: Field;
  marks: Marks;
  siblings: number;
  /** Its parent is absent, and it is shown only to be typed in. */
  isToBe?: boolean;
}

const controlOf = ({ asJson, shape }: Field): ((props: ControlProps) => ReactElement) | undefined =>
  asJson ? JsonControl : CONTROLS[shape.kind];

/** With hundreds of fields, a key press may draw only the one that it changed. */
function looksTheSame(before: FieldProps, after: FieldProps): boolean {
  const summary = ({ field: { path, address, role, position, asJson }, marks, siblings }: FieldProps): string =>
    JSON.stringify([path, address, role, position, asJson, siblings, marks.get(pathLabel(path))]);
  return (
    controlOf(after.field) !== undefined &&
    before.field.node === after.field.node &&
    before.field.shape === after.field.shape &&
    summary(before) === summary(after)
  );
}

const FieldView = memo(function FieldView({ field, marks, siblings, isToBe }: FieldProps): ReactElement {
  const id = useId();
  const { path, role, slot, shape, node } = field;
  const label = pathLabel(path);
  const own = marks.get(label) ?? [];
  const Control = controlOf(field);
  const description = asString(slot.keyword('description') ?? shape.keyword('description'))?.slice(
    0,
    LONGEST_DESCRIPTION,
  );
  const border = own.some(({ blocks }) => blocks) || own.length === 0 ? '' : 'aria-invalid:border-warning';
  const common = {
    id,
    'aria-label': label,
    'aria-describedby': `${id}-about`,
    'aria-invalid': own.length > 0,
    className: `control flex-1 font-mono ${border}`,
  };
  const facts = [typeLabel(slot), ...constraintsOf(shape), slot.keyword('deprecated') === true && 'deprecated'].filter(
    Boolean,
  );
  const about = (
    <div id={`${id}-about`} className="wrap-anywhere text-xs empty:hidden">
      {description && role !== 'item' && <p className="whitespace-pre-wrap text-muted">{description}</p>}
      <MarkList marks={own} />
    </div>
  );
  const head = (
    <div className="flex min-h-5 items-center gap-2">
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
        {role === 'entry' ? (
          <KeyInput field={field} />
        ) : (
          <label
            htmlFor={Control && id}
            className={`wrap-anywhere font-mono text-sm ${role === 'item' ? 'text-muted' : 'font-medium'}`}
          >
            {pathLabel(path.slice(-1))}
            {role === 'required' && (
              <span title="required" className="pl-0.5 text-accent">
                *
              </span>
            )}
          </label>
        )}
        <span className="wrap-anywhere text-muted text-xs">{facts.join(' · ')}</span>
        {!Control && (
          <span className="font-mono text-muted text-xs">
            {node.kind === 'array' && node.items.length === 0 ? '[] (empty)' : placeholderOf(field)}
          </span>
        )}
      </div>
      <FieldActions field={field} siblings={siblings} />
    </div>
  );
  if (Control) {
    return (
      <div className="group/head space-y-1">
        {head}
        {slot.shapes.length > 1 && <BranchPicker field={field} />}
        <div className="flex items-start gap-1">
          <Control field={field} common={common} />
        </div>
        {about}
      </div>
    );
  }
  return (
    <div role="group" aria-label={label} className="space-y-1">
      <div className="group/head">{head}</div>
      {about}
      <div className="border-l pl-3">
        <Children field={field} marks={marks} isToBe={isToBe} />
      </div>
    </div>
  );
}, looksTheSame);

export function MarkList({ marks = [] }: { marks: Mark[] | undefined }): ReactElement {
  return (
    <>
      {marks.map(({ message, blocks }) => (
        <p key={message} className={`wrap-anywhere text-xs ${blocks ? 'text-danger' : 'text-warning'}`}>
          {message}
        </p>
      ))}
    </>
  );
}

/** What is inside an object or an array. */
export function Children({ field, marks, isToBe }: Omit<FieldProps, 'siblings'>): ReactElement {
  const { edit } = useForm();
  const [limit, setLimit] = useState(CHILDREN_UNASKED);
  const { node, shape, slot, children } = field;
  const isUnion = slot.shapes.length > 1;
  const isUnsetObject = shape.kind === 'object' && shape.keys.size > 0 && !isUnion && (isBlank(node) || isNull(node));
  const showsMembersToBe = isUnsetObject && isBlank(node) && !isToBe && shape.keys.size <= MOST_MEMBERS_TO_BE;
  const tag = pickedTag(field);
  const shown = showsMembersToBe ? membersToBe(field) : children.filter((child) => child !== tag);
  const isMultiple = isMultipleChoice(field);
  return (
    <div className="space-y-2.5">
      {isUnion && <BranchPicker field={field} />}
      {isMultiple && <MultipleChoice field={field} />}
      {!isMultiple &&
        shown.slice(0, limit).map((child, position) => (
          <div
            key={child.role === 'entry' ? `entry ${child.position}` : `at ${child.path.at(-1)}`}
            className={
              position < FIRST_CHILDREN
                ? ''
                : '[contain-intrinsic-size:auto_64px] not-focus-within:[content-visibility:auto]'
            }
          >
            <FieldView
              field={child}
              marks={marks}
              siblings={child.role === 'item' ? shown.length : 0}
              isToBe={showsMembersToBe}
            />
          </div>
        ))}
      {shown.length > limit && (
        <Button onClick={() => setLimit(limit + CHILDREN_UNASKED)}>Show more of the {formatCount(shown.length)}</Button>
      )}
      {isUnsetObject && !showsMembersToBe && (
        <Button look="quiet" icon={Plus} className="-ml-1.5" onClick={() => edit(field, emptyNode(slot, shape))}>
          Fill in<span className="sr-only"> {pathLabel(field.path)}</span>
        </Button>
      )}
      {!isMultiple && !isUnsetObject && <AddButton field={field} />}
    </div>
  );
}
