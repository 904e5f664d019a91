import type { Json } from '@mcp-inspector/json';
import { type Draft, editDraft, type Field, formOf } from '@mcp-inspector/schema';
import {
  type ReactElement,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Button } from '../ui/button.tsx';
import { BranchPicker } from './branch-picker.tsx';
import { weightOf } from './drawn-fields.ts';
import { Children } from './field-view.tsx';
import { type Complete, type FormActions, FormContext } from './form-context.ts';
import { type Mark, MarkList, marksOn } from './marks.tsx';

/** A large form is drawn this many fields at a time, with input and painting in between. */
const FIELDS_PER_STEP = 30;
/** More than this would slow every key, and leaving the form. */
const FIELDS_UNASKED = 600;

interface FormViewProps {
  schema: Json;
  draft: Draft;
  form: Field;
  marks: Mark[];
  onChange(draft: Draft): void;
  complete: Complete | undefined;
  ref: Ref<FormActions>;
}

export function FormView(props: FormViewProps): ReactElement {
  const { form, complete, ref } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [toFocus, focus] = useState<Field['address']>();
  const marks = useMemo(() => marksOn(form, props.marks), [form, props.marks]);
  const weight = useMemo(() => weightOf(form), [form]);
  const [budget, setBudget] = useState(FIELDS_PER_STEP);
  const [most, setMost] = useState(FIELDS_UNASKED);

  useEffect(() => {
    // It stays a step ahead, so that a field that is added never pushes the last one out.
    if (budget >= Math.min(weight + FIELDS_PER_STEP, most)) return;
    const frameRequest = requestAnimationFrame(() => setBudget(budget + FIELDS_PER_STEP));
    return () => cancelAnimationFrame(frameRequest);
  }, [budget, weight, most]);

  useLayoutEffect(() => toFocus && controlAt(frame.current as HTMLElement, toFocus)?.focus(), [toFocus]);

  // The same functions for every render, which work on the newest draft even before it is drawn.
  const latest = useRef(props);
  latest.current = props;
  const actions = useMemo((): FormActions => {
    const edit: FormActions['edit'] = ({ address }, change) => {
      const draft = editDraft(latest.current.schema, latest.current.draft, address, change);
      latest.current = { ...latest.current, draft };
      latest.current.onChange(draft);
    };
    const suggest = ({ path: [name] }: Field, typed: string): Promise<string[]> => {
      const { children } = formOf(latest.current.schema, latest.current.draft);
      const others = children.flatMap(({ path: [key], node }) =>
        key !== name && node.kind === 'string' && node.text ? [[key, node.text]] : [],
      );
      return (complete as Complete)(String(name), typed, Object.fromEntries(others));
    };
    return { edit, focus: (address) => focus([...address]), suggest: complete && suggest };
  }, [complete]);
  useImperativeHandle(ref, () => actions, [actions]);

  const isUnion = form.slot.shapes.length > 1;
  return (
    <FormContext value={actions}>
      <div ref={frame} aria-busy={budget < Math.min(weight, most)} className="space-y-2">
        {isUnion && <BranchPicker field={form} />}
        {form.children.length === 0 && !isUnion && <p className="text-muted text-sm">The schema names no arguments.</p>}
        <Children field={form} marks={marks} budget={budget} />
        {budget >= most && weight > most && (
          <Button onClick={() => setMost(most + FIELDS_UNASKED)}>Show more fields</Button>
        )}
        <MarkList marks={marks.own} />
      </div>
    </FormContext>
  );
}

/** The first control of a field. For a field that is gone, the last button of the nearest one that is left. */
function controlAt(frame: HTMLElement, address: Field['address']): HTMLElement | undefined {
  const field = frame.querySelector(`[data-address="${address.join('.')}"]`);
  const control = field?.querySelector<HTMLElement>('input:not([hidden]), textarea, select');
  if (control) return control;
  const nearest = field ?? frame.querySelector(`[data-address="${address.slice(0, -1).join('.')}"]`) ?? frame;
  return [...nearest.querySelectorAll<HTMLElement>('button:enabled')].at(-1);
}
