import { rerunKey } from '@mcp-inspector/api';
import { LISTS } from '@mcp-inspector/log';
import { type Draft, initialDraft } from '@mcp-inspector/schema';
import { Play, Square } from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { type Submission, ValueEditor } from '../form/value-editor.tsx';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useAction } from '../shell/actions.ts';
import type { Item } from '../state/catalog.ts';
import { readDraft, useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { MODIFIER_KEY } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { Toggle } from '../ui/toggle.tsx';
import { callOfDraft, runItem, schemaOf } from './item-call.ts';
import { ItemHeader } from './item-header.tsx';

/** An item's form, and the bar that runs it. */
export function ItemPane({ item }: { item: Item }): ReactElement {
  const session = useSession();
  const { id } = session;
  const { kind, key = '' } = item;
  const definition = item.node.text;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a list that is read again brings the same item anew
  const schema = useMemo(() => schemaOf(item), [definition]);
  const start = useMemo(() => initialDraft(schema), [schema]);
  const [draft = start, setDraft] = useDraft<Draft>(item.id);
  const [asTask = false, setAsTask] = useDraft<boolean>(`${item.id} as task`);
  const [reruns = false, setReruns] = useDraft<boolean>(rerunKey(key));
  const [attempt, error] = useAttempt();
  const [attemptRun, refusal] = useAttempt();
  const [submitted, setSubmitted] = useState<Submission>();
  const latest = useQuery('runs/list', { session: id, method: LISTS[kind].run, item: key, limit: 1 })?.runs[0];
  const isRunnable = item.key !== undefined;
  const isPending = isRunnable && latest?.status === 'pending';
  const isAsking = session.questions.some(({ run }) => run === latest?.seq);

  function run(): Promise<void> {
    setSubmitted({ draft: readDraft<Draft>(id, item.id) ?? start });
    return attemptRun(() => runItem(id, item, schema, asTask));
  }
  const cancel = (): Promise<void> => attempt(() => ask('runs/cancel', { session: id, run: latest?.seq ?? 0 }));
  useAction('run', isRunnable && run);
  useAction('cancel', isPending && cancel);

  const completes = (kind === 'prompts' || kind === 'templates') && session.capabilities.includes('completions');
  const complete = useCallback(
    (name: string, value: string, others: Record<string, string>) =>
      ask('completion/complete', { session: id, kind: kind as 'prompts', item: key, name, value, others }).catch(
        () => [],
      ),
    [id, kind, key],
  );

  const uri = useMemo(() => {
    try {
      return LISTS[kind].run === 'resources/read' ? callOfDraft(item, schema, draft).subject : undefined;
    } catch {
      // The form marks the field that can't be read.
      return undefined;
    }
  }, [kind, item, schema, draft]);

  return (
    <>
      <Scroll>
        <ItemHeader item={item} />
        <Boundary>
          {item.key !== undefined && kind !== 'resources' && (
            <ValueEditor
              schema={schema}
              draft={draft}
              onChange={setDraft}
              submitted={submitted}
              withMeta
              complete={completes ? complete : undefined}
            />
          )}
        </Boundary>
      </Scroll>
      {refusal && submitted?.draft === draft && <Notice tone="error">{refusal}</Notice>}
      {error && <Notice tone="error">{error}</Notice>}
      {uri !== undefined && (
        <p className="wrap-anywhere max-h-24 shrink-0 overflow-auto border-t bg-panel px-3 py-1.5 font-mono text-sm">
          <span className="select-none pr-2 font-sans text-muted">URI</span>
          {uri}
        </p>
      )}
      <div className="flex min-h-11 shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-t px-3 py-1.5">
        {isRunnable && uri !== undefined && session.capabilities.includes('resources.subscribe') && (
          <Toggle
            label="Subscribe"
            title="Read it again whenever the server says that it changed"
            checked={session.subscribed.includes(uri)}
            onChange={(subscribed) => attempt(() => ask('resources/subscribe', { session: id, uri, subscribed }))}
          />
        )}
        {item.node.string('execution', 'taskSupport') === 'optional' && (
          <Toggle label="As a task" checked={asTask} onChange={setAsTask} />
        )}
        {isRunnable && kind === 'tools' && latest && item.node.get('annotations', 'readOnlyHint')?.text !== 'true' && (
          <Toggle
            label="Repeat after an edit"
            title="The tool is not marked read-only, so it runs again by itself only if you say so"
            checked={reruns}
            onChange={setReruns}
          />
        )}
        <div className="ml-auto flex gap-2">
          {isPending && (
            <Button icon={Square} onClick={cancel}>
              {/* A question has a Cancel of its own. */}
              {isAsking ? 'Stop the call' : 'Cancel'}
            </Button>
          )}
          <Button
            look="primary"
            icon={Play}
            disabled={!isRunnable}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={run}
          >
            Run
            <kbd aria-hidden className="font-normal font-sans text-xs">
              {MODIFIER_KEY}↵
            </kbd>
          </Button>
        </div>
      </div>
    </>
  );
}
