import { type Json, JsonNode, stringify } from '@mcp-inspector/json';
import { type Draft, type DraftView, draftFromText, fieldAt, formOf, jsonText, pathLabel } from '@mcp-inspector/schema';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import type { Complete, FormActions } from './form-context.ts';
import { FormView } from './form-view.tsx';
import { JsonEditor } from './json-editor.tsx';
import { MarkList } from './marks.tsx';
import { MetaEditor } from './meta-editor.tsx';
import { useMarks } from './use-marks.ts';

const VIEWS = [
  { id: 'form', label: 'Form' },
  { id: 'json', label: 'JSON' },
  { id: 'schema', label: 'Schema' },
] as const;

/** One try at sending the value. Each is a new object. */
export interface Submission {
  draft: Draft;
}

interface ValueEditorProps {
  schema: Json;
  draft: Draft;
  onChange(draft: Draft): void;
  /** The latest try. Until there is one, fields that the user hasn't got to are not marked. */
  submitted?: Submission;
  withMeta?: boolean;
  complete?: Complete;
}

/** One value as a form, as JSON and beside its schema. It serves tools, prompts, templates and a server's questions. */
export function ValueEditor({
  schema,
  draft,
  onChange,
  submitted,
  withMeta,
  complete,
}: ValueEditorProps): ReactElement {
  const form = useMemo(() => formOf(schema, draft), [schema, draft]);
  const [forgotten, forget] = useState<Submission>();
  const { marks, breaksSchema } = useMarks(schema, form, draft, submitted !== forgotten);
  const view: DraftView = VIEWS.find(({ id }) => id === draft.view)?.id ?? 'form';
  /** What Example or Reset replaced, for as long as nothing else has changed. */
  const [replaced, setReplaced] = useState<{ before: Draft; after: Draft }>();
  const actions = useRef<FormActions>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new try moves the cursor
  useEffect(() => {
    const blocker = submitted && marks.find(({ blocks }) => blocks);
    if (blocker) actions.current?.focus(fieldAt(form, blocker.path).address);
  }, [submitted]);

  function replaceWith(value: Draft['value']): void {
    const after = { ...draft, value };
    setReplaced({ before: draft, after });
    forget(submitted);
    onChange(after);
  }

  async function fillInExample(): Promise<void> {
    const { example } = await import('@mcp-inspector/schema/example');
    replaceWith(draftFromText(schema, stringify(example(schema))).value);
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
        <Button look="quiet" title="Fill in values that fit the schema" onClick={fillInExample}>
          Example
        </Button>
        <Button look="quiet" onClick={() => replaceWith(undefined)}>
          Reset
        </Button>
      </div>
      {view === 'schema' && <SchemaView schema={schema} />}
      {view !== 'schema' && (
        <div className="space-y-2.5 px-3 pt-2">
          {view === 'json' || form.asJson ? (
            <>
              <JsonEditor
                label="Arguments as JSON"
                value={draft.value?.kind === 'json' ? draft.value.text : jsonText(form)}
                onChange={(typed) => onChange({ ...draft, view: 'json', value: { kind: 'json', text: typed } })}
              />
              <MarkList
                marks={marks.map(({ path, message, blocks }) => ({
                  blocks,
                  message: blocks && path.length > 0 ? `${pathLabel(path)}: ${message}` : message,
                }))}
              />
            </>
          ) : (
            <FormView ref={actions} {...{ schema, draft, form, marks, onChange, complete }} />
          )}
          {breaksSchema && (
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

function SchemaView({ schema }: { schema: Json }): ReactElement {
  return <JsonTree node={useMemo(() => JsonNode.parse(stringify(schema)), [schema])} />;
}
