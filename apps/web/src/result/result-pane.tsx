import { LISTS } from '@mcp-inspector/log';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { restoreIntoForm } from '../catalog/item-call.ts';
import { LogList } from '../log/log-list.tsx';
import { showInLog } from '../log/log-state.ts';
import { useQuery } from '../proxy/use-query.ts';
import { CurrentFailure } from '../server/post-mortem.tsx';
import type { Item } from '../state/catalog.ts';
import { useRemembered } from '../state/remembered.ts';
import { canSend, useSession } from '../state/session.ts';
import { Store } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { SaveButton } from '../suites/save-button.tsx';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { formatCount, formatTime, MODIFIER_KEY } from '../ui/format.ts';
import { Empty, Notice } from '../ui/notice.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { TextView } from '../viewers/text-view.tsx';
import { CopyMenu } from './copy-menu.tsx';
import { Comparison, History } from './history.tsx';
import { RunSummary } from './outcome.tsx';
import { RunView } from './run-view.tsx';
import { useReply } from './use-reply.ts';

type View = 'rendered' | 'raw' | 'timeline' | 'runs';

/** The run whose questions are in view here, so that nothing else need show them. */
export const runInView = new Store<number | undefined>(undefined);

/** The latest run of an item, or an earlier one that the user picked. */
export function ResultPane({ item }: { item: Item }): ReactElement {
  const session = useSession();
  const method = LISTS[item.kind].run;
  const key = item.key ?? '';
  const list = useQuery('runs/list', { session: session.id, method, item: key, limit: 2 });
  const [latest, previous] = list?.runs ?? [];
  const [picked, setPicked] = useState<{ run: number; latest?: number }>();
  const earlier = useQuery(
    'runs/get',
    picked && picked.latest === latest?.seq && picked.run !== latest?.seq
      ? { session: session.id, run: picked.run }
      : undefined,
  );
  const run = earlier ?? latest;
  const reply = useReply(run);
  const [chosenView, setView] = useRemembered<View>('result view', 'rendered');
  const view = run && session.questions.some((question) => question.run === run.seq) ? 'rendered' : chosenView;
  const showsTimeline = run && view === 'timeline' && !session.failure;
  const [attempt, error] = useAttempt();
  const restarted =
    !earlier &&
    latest?.outcome !== undefined &&
    previous &&
    session.start !== undefined &&
    previous.seq < session.start &&
    latest.seq > session.start;

  useLayoutEffect(() => {
    runInView.set(run?.seq);
    return () => runInView.set(undefined);
  }, [run?.seq]);

  const tabs = [
    { id: 'rendered', label: 'Rendered' },
    { id: 'raw', label: 'Raw' },
    { id: 'timeline', label: 'Timeline' },
    { id: 'runs', label: 'Runs', extra: <span className="text-muted text-xs">{formatCount(list?.count ?? 0)}</span> },
  ] as const;

  return (
    <section aria-label="Result" className="flex min-h-0 flex-1 flex-col">
      <div className="@container flex h-9 shrink-0 items-center gap-2 pr-1.5 pl-3">
        <h2 className="font-medium">Result</h2>
        {run && <RunSummary run={run} result={reply?.result} />}
        <span className="flex-1" />
        {run && <SaveButton key={run.seq} run={run} attempt={attempt} />}
        {run && <CopyMenu run={run} reply={reply} attempt={attempt} />}
      </div>
      {run && (
        <Tabs
          label="Views of the call"
          tabs={tabs}
          selected={view}
          onSelect={setView}
          className="h-8 border-b px-0.5 text-sm"
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {earlier && (
        <div className="flex items-center justify-between bg-panel py-0.5 pr-1.5 pl-3 text-sm">
          An earlier run, from {formatTime(earlier.time).slice(0, 8)}
          <Button look="quiet" onClick={() => setPicked(undefined)}>
            Show the latest
          </Button>
        </div>
      )}
      {showsTimeline && (
        <LogList
          key={run.seq}
          label="Timeline"
          filter={`call:${run.seq}`}
          from={run.seq}
          timeZero={run.time}
          onSelect={(seq) => showInLog(session.id, seq)}
        />
      )}
      <Scroll className={showsTimeline ? 'hidden' : run || session.failure ? '' : 'flex'}>
        <CurrentFailure />
        {!run && list && !session.failure && (
          <Empty>
            {canSend(session)
              ? `Press Run, or ${MODIFIER_KEY}Enter, to see the result here.`
              : 'This log has no call of it.'}
          </Empty>
        )}
        {run &&
          view === 'rendered' &&
          restarted &&
          previous.preview === latest.preview &&
          previous.size !== undefined &&
          latest.size !== undefined && (
            <div className="border-b">
              <Comparison older={previous} newer={latest} />
            </div>
          )}
        {run && (
          <RunView key={run.seq} run={run} reply={reply} hidden={view !== 'rendered' && (view !== 'raw' || !!reply)} />
        )}
        {view === 'raw' && reply && <TextView text={reply.message.text} caption="the reply, as the server wrote it" />}
        {run && view === 'runs' && (
          <History
            method={method}
            item={key}
            onRestore={canSend(session) ? (seq) => attempt(() => restoreIntoForm(session.id, item, seq)) : undefined}
            onShow={(seq) => {
              setPicked({ run: seq, latest: latest?.seq });
              setView('rendered');
            }}
          />
        )}
      </Scroll>
    </section>
  );
}
