import { asString } from '@mcp-inspector/json';
import { emptyNode, type Field, factsOf, isBlank, isNull, pathLabel, shorten, typeLabel } from '@mcp-inspector/schema';
import { Plus } from 'lucide-react';
import { memo, type ReactElement, useId, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { ChoiceControl } from './choice-control.tsx';
import { AddButton, MultipleChoice, Pager } from './containers.tsx';
import { drawnChildren, isMultipleChoice, isRow, isUnsetObject, ROWS_PER_PAGE, weightOf } from './drawn-fields.ts';
import { FieldActions } from './field-actions.tsx';
import { ContainerState, FieldFacts, FieldName } from './field-label.tsx';
import { type ControlProps, useForm } from './form-context.ts';
import { MarkList, type Marks } from './marks.tsx';
import { BooleanControl, JsonControl, NumberControl } from './scalar-controls.tsx';
import { StringControl } from './string-control.tsx';

const LONGEST_DESCRIPTION = 2000;
/** Fields further down than this are laid out only when they scroll into view. */
const ALWAYS_LAID_OUT = 20;
const LAID_OUT_IN_VIEW = '[contain-intrinsic-size:auto_64px] not-focus-within:[content-visibility:auto]';

const CONTROLS: Partial<Record<Field['shape']['kind'], (props: ControlProps) => ReactElement>> = {
  string: StringControl,
  integer: NumberControl,
  number: NumberControl,
  boolean: BooleanControl,
  choice: ChoiceControl,
};

interface ChildrenProps {
  field: Field;
  marks: Marks | undefined;
  /** How much of what is inside may be drawn so far, as `weightOf` counts. */
  budget: number;
  /** Its parent is absent, and it is shown only to be typed in. */
  isToBe?: boolean;
}

interface FieldProps extends ChildrenProps {
  siblings: number;
  isFarDown: boolean;
}

/** With hundreds of fields, a key press may draw only those that it changed. */
function looksTheSame({ field: before, ...props }: FieldProps, { field: after, ...next }: FieldProps): boolean {
  const sameSteps = (list: 'path' | 'address'): boolean => before[list].every((step, at) => step === after[list][at]);
  return (
    (['node', 'slot', 'shape', 'role', 'position'] as const).every((key) => before[key] === after[key]) &&
    (['budget', 'isToBe', 'siblings', 'isFarDown'] as const).every((key) => props[key] === next[key]) &&
    before.children.length === after.children.length &&
    sameSteps('path') &&
    sameSteps('address') &&
    JSON.stringify(props.marks) === JSON.stringify(next.marks)
  );
}

const FieldView = memo(function FieldView({ siblings, isFarDown, ...inside }: FieldProps): ReactElement {
  const id = useId();
  const [hasFocus, setHasFocus] = useState(false);
  const { field, marks: { own = [] } = {} } = inside;
  const { path, role, slot, shape, node } = field;
  const label = pathLabel(path);
  const Control = field.asJson ? JsonControl : CONTROLS[shape.kind];
  const isUnion = slot.shapes.length > 1;
  const description = asString(slot.keyword('description') ?? shape.keyword('description'))?.trim();
  // A plain value in a list or a map takes one line: its type stands on the list.
  const isOneLine = Control && isRow(field) && !isUnion && factsOf(field).length === 0 && !description;
  const headHoldsBox = !isOneLine && (isUnion || role === 'entry');
  const common = {
    id,
    'aria-label': label,
    'aria-describedby': `${id}-about ${id}-marks`,
    'aria-invalid': own.length > 0,
    className: `control flex-1 font-mono ${own[0]?.blocks ? '' : 'aria-invalid:border-warning'}`,
  };
  const control = Control && (
    <div className="flex min-w-0 flex-1 items-start gap-1" title={isOneLine ? typeLabel(slot) : undefined}>
      <Control field={field} common={common} />
    </div>
  );
  const problems = (
    <div id={`${id}-marks`} className="mt-1 empty:hidden">
      <MarkList marks={own} />
    </div>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of the controls in it
    <div
      {...(!Control && { role: 'group', 'aria-label': label })}
      data-address={field.address.join('.')}
      className={`${Control ? 'group/head' : ''} ${isFarDown ? LAID_OUT_IN_VIEW : ''}`}
      onFocus={() => setHasFocus(true)}
      onBlur={({ currentTarget, relatedTarget }) => setHasFocus(currentTarget.contains(relatedTarget))}
    >
      <div className={`flex min-h-6 items-center gap-1 ${Control ? '' : 'group/head'} ${headHoldsBox ? 'mb-1' : ''}`}>
        <FieldActions field={field} siblings={siblings} hasFocus={hasFocus} />
        <div className={`flex min-w-0 flex-1 items-baseline gap-x-2 ${isOneLine ? '' : 'flex-wrap'}`}>
          <FieldName field={field} controlId={Control && id} />
          {isOneLine ? control : <FieldFacts field={field} />}
          {!Control && <ContainerState field={field} />}
        </div>
      </div>
      {description && (role !== 'item' || field.position === 0 || Control) && (
        <p id={`${id}-about`} className="wrap-anywhere mb-1 whitespace-pre-wrap text-muted text-xs">
          {shorten(description, LONGEST_DESCRIPTION)}
        </p>
      )}
      {!isOneLine && control}
      {problems}
      {!Control && (
        <div className={`ml-0.5 border-l pl-3 ${isBlank(node) || isNull(node) ? 'border-dashed' : 'border-control'}`}>
          <Children {...inside} />
        </div>
      )}
    </div>
  );
}, looksTheSame);

/** What is inside an object or an array. */
export function Children({ field, marks, budget, isToBe }: ChildrenProps): ReactElement {
  const { edit, focus } = useForm();
  const [wantedPage, setPage] = useState(0);
  const { shape, slot, children, address } = field;
  if (isMultipleChoice(field)) return <MultipleChoice field={field} />;
  const rows = children.filter(isRow).length;
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(rows / ROWS_PER_PAGE) - 1));
  const drawn = drawnChildren(field, page, isToBe);
  const isUnset = isUnsetObject(field);
  const canReorder = shape.kind === 'array' && shape.tupleLength === 0;

  let left = budget;
  const views = drawn.map((child, position) => {
    if (left <= 0) return null;
    const allowed = left;
    left -= weightOf(child);
    return (
      <FieldView
        key={child.role === 'entry' ? `entry ${child.position}` : `at ${child.path.at(-1)}`}
        field={child}
        marks={marks?.below[child.address.at(-1) as number]}
        budget={left < 0 ? allowed : Infinity}
        siblings={canReorder ? rows : 0}
        isToBe={isUnset}
        isFarDown={position >= ALWAYS_LAID_OUT}
      />
    );
  });

  function fillIn(): void {
    edit(field, emptyNode(slot, shape));
    focus(address);
  }

  const label = pathLabel(field.path) || 'arguments';
  return (
    <div className={`grid grid-cols-1 ${drawn.every(isRow) ? 'gap-1' : 'gap-2'}`}>
      {views}
      <div className="flex empty:hidden">
        {isUnset && drawn.length === 0 && (
          <Button look="quiet" icon={Plus} className="-ml-1.5" onClick={fillIn}>
            Fill in<span className="sr-only"> {label}</span>
          </Button>
        )}
        {!isUnset && <AddButton field={field} onAdd={() => setPage(Math.floor(rows / ROWS_PER_PAGE))} />}
        {rows > ROWS_PER_PAGE && <Pager label={label} rows={rows} page={page} onTurn={setPage} />}
      </div>
    </div>
  );
}
