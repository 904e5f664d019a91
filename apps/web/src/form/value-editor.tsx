import { type Json, JsonNode, type JsonPath, stringify } from '@mcp-inspector/json';
import {
  type Draft,
  type DraftView,
  draftFromText,
  emptyNode,
  example,
  type Field,
  formOf,
  isBlank,
  jsonText,
  metaBlockers,
  pathLabel,
  readForm,
  withNodeAt,
} from '@mcp-inspector/schema';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { isMultipleChoice } from './containers.tsx';
import { Children, MarkList, type Marks } from './field-view.tsx';
import { type Complete, type FormActions, FormContext, type Mark } from './form-context.ts';
import { JsonEditor } from './json-editor.tsx';
import { useValidation } from './use-validation.ts';

const VIEWS = [
  { id: 'form', label: 'Form' },
  { id: 'json', label: 'JSON' },
  { id: 'schema', label: 'Schema' },
] as const;

interface ValueEditorProps {
  schema: Json;
  draft: Draft;
  onChange(draft: Draft): void;
  withMeta?: boolean;
  complete?: Complete;
}

/** One value as a form, as JSON and beside its schema. It serves tools, prompts, templates and a server's questions. */
export function ValueEditor({ schema, draft, onChange, withMeta, complete }: ValueEditorProps): ReactElement {
  const form = useMemo(() => formOf(schema, draft), [schema, draft]);
  const { text, blockers } = useMemo(() => readForm(form, draft), [form, draft]);
  const problems = useValidation(schema, blockers.length > 0 ? undefined : text);
  const all = [
    ...blockers.map((each) => ({ ...each, blocks: true })),
    ...problems.map((each) => ({ ...each, blocks: false })),
  ];
  const marks = marksOn(form, all);
  const view: DraftView = VIEWS.find(({ id }) => id === draft.view)?.id ?? 'form';
  /** What Example or Reset replaced, for as long as nothing else has changed. */
  const [replaced, setReplaced] = useState<{ before: Draft; after: Draft }>();
  const actions = useFormActions({ schema, draft, onChange, complete });

  function replaceWith(value: Draft['value']): void {
    const after = { ...draft, value };
    setReplaced({ before: draft, after });
    onChange(after);
  }

  return (
    <div className="pb-3">
      <div className="flex items-center border-b pr-1.5 pl-0.5">
        <Tabs
          label="Views of the arguments"
          tabs={VIEWS}
          selected={view}
          onSelect={(chosen) => onChange({ ...draft, view: chosen })}
        />
        <span className="flex-1" />
        {replaced?.after === draft && (
          <Button look="quiet" onClick={() => onChange(replaced.before)}>
            Undo
          </Button>
        )}
        <Button
          look="quiet"
          title="Fill in values that fit the schema"
          onClick={() => replaceWith(draftFromText(schema, stringify(example(schema))).value)}
        >
          Example
        </Button>
        <Button look="quiet" onClick={() => replaceWith(undefined)}>
          Reset
        </Button>
      </div>
      {view === 'schema' && <SchemaView schema={schema} />}
      {view !== 'schema' && (
        <div className="space-y-2.5 px-3 pt-2.5">
          {view === 'json' || form.asJson ? (
            <>
              <JsonEditor
                label="Arguments as JSON"
                value={draft.value?.kind === 'json' ? draft.value.text : jsonText(form)}
                onChange={(typed) => onChange({ ...draft, view: 'json', value: { kind: 'json', text: typed } })}
              />
              <MarkList
                marks={all.map(({ path, message, blocks }) => ({
                  blocks,
                  message: blocks && path.length > 0 ? `${pathLabel(path)}: ${message}` : message,
                }))}
              />
            </>
          ) : (
            <FormContext value={actions}>
              {form.children.length === 0 && form.slot.shapes.length === 1 && (
                <p className="text-muted text-sm">The schema names no arguments.</p>
              )}
              <Children field={form} marks={marks} />
              <MarkList marks={marks.get('')} />
            </FormContext>
          )}
          {problems.some(({ unchecked }) => !unchecked) && (
            <p className="text-muted text-xs">
              This breaks the schema. It can still be sent, to see what the server does.
            </p>
          )}
          {withMeta && <MetaEditor draft={draft} onChange={onChange} />}
        </div>
      )}
    </div>
  );
}

/** The same functions for every render, which work on the newest draft even before it is drawn. */
function useFormActions(props: Pick<ValueEditorProps, 'schema' | 'draft' | 'onChange' | 'complete'>): FormActions {
  const latest = useRef(props);
  latest.current = props;
  const { complete } = props;
  return useMemo(() => {
    const edit: FormActions['edit'] = ({ address }, change) => {
      const { schema, draft, onChange } = latest.current;
      let form = formOf(schema, draft);
      let field = form;
      for (const index of address) {
        // The member of an absent object brings that object into being.
        if (isBlank(field.node))
          form = formOf(schema, {
            ...draft,
            value: withNodeAt(form, field.address, emptyNode(field.slot, field.shape)),
          });
        field = [...field.address, index].reduce((parent, step) => parent.children[step] ?? parent, form);
      }
      const next = {
        ...draft,
        value: withNodeAt(form, address, typeof change === 'function' ? change(field) : change),
      };
      latest.current = { ...latest.current, draft: next };
      onChange(next);
    };
    const suggest = ({ path: [name] }: Field, typed: string): Promise<string[]> => {
      const { children } = formOf(latest.current.schema, latest.current.draft);
      const others = children.flatMap(({ path: [key], node }) =>
        key !== name && node.kind === 'string' && node.text ? [[key, node.text]] : [],
      );
      return (complete as Complete)(String(name), typed, Object.fromEntries(others));
    };
    return { edit, suggest: complete && suggest };
  }, [complete]);
}

/** Puts each mark on the deepest field on its path that is drawn. */
function marksOn(form: Field, all: (Mark & { path: JsonPath })[]): Marks {
  const marks = new Map<string, Mark[]>();
  for (const { path, message, blocks } of all) {
    let field = form;
    for (const step of path) {
      const child = isMultipleChoice(field)
        ? undefined
        : field.children.find((each) => String(each.path.at(-1)) === String(step));
      if (!child) break;
      field = child;
    }
    const label = pathLabel(field.path);
    marks.set(label, [...(marks.get(label) ?? []), { message, blocks }]);
  }
  return marks;
}

function SchemaView({ schema }: { schema: Json }): ReactElement {
  return <JsonTree node={useMemo(() => JsonNode.parse(stringify(schema)), [schema])} />;
}

function MetaEditor({ draft, onChange }: Pick<ValueEditorProps, 'draft' | 'onChange'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && !draft.meta) {
    return (
      <Button look="quiet" className="-ml-1.5 font-mono text-xs" aria-label="Add _meta" onClick={() => setOpen(true)}>
        + _meta
      </Button>
    );
  }
  return (
    <label className="flex flex-col gap-1 border-t pt-2.5">
      <span className="font-medium font-mono text-sm">
        _meta{' '}
        <span className="font-normal font-sans text-muted text-xs">a JSON object, added to the request's own</span>
      </span>
      <textarea
        aria-label="_meta"
        className="control field-sizing-content resize-none font-mono"
        spellCheck={false}
        placeholder='{"example.com/trace": "abc"}'
        value={draft.meta ?? ''}
        onFocus={() => setOpen(true)}
        onChange={({ target }) => onChange({ ...draft, meta: target.value })}
      />
      <MarkList marks={metaBlockers(draft).map(({ message }) => ({ message, blocks: true }))} />
    </label>
  );
}
