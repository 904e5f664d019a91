import type { SuiteState } from '@mcp-inspector/api';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useAction } from '../shell/actions.ts';
import { route } from '../state/route.ts';
import { canSend, useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { formatCount, plural } from '../ui/format.ts';
import { Empty, Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { useSuitePlace } from './suite-path.ts';
import { TestList } from './test-list.tsx';
import { TestPane } from './test-pane.tsx';

/** The suite's calls, to run one by one or all together. */
export default function TestsTab(): ReactElement {
  const session = useSession();
  const [place, setPath] = useSuitePlace();
  const { item } = useStore(route);
  const suite = useQuery('suite/state', { ...place, id: item }, { keep: true });
  const [attempt, error] = useAttempt();
  const selected = suite?.selected;
  const canRun = canSend(session) && selected !== undefined && !suite?.isRunning;
  const run = (id?: string): Promise<void> => attempt(() => ask('suite/run', { ...place, id }));
  const cancel = (): Promise<void> => attempt(() => ask('suite/cancel', place));
  useAction('run', canRun && (() => run(selected?.id)));
  useAction('cancel', suite?.isRunning && cancel);

  return (
    <section aria-label="Tests" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-10 shrink-0 items-center gap-3 border-b pr-1.5 pl-3">
        <label className="flex items-center gap-2 text-muted text-sm" title={suite?.file}>
          Suite
          <input
            key={place.path}
            className="control min-h-6 w-64 py-0 font-mono"
            spellCheck={false}
            defaultValue={place.path}
            onBlur={({ target }) => setPath(target.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && setPath(currentTarget.value)}
          />
        </label>
        <p role="status" className="min-w-0 flex-1 truncate text-muted text-sm">
          {suite && selected && <Tally suite={suite} />}
        </p>
        {suite?.isRunning && <Button onClick={cancel}>Cancel</Button>}
        {canSend(session) && (
          <Button look="primary" icon={Play} disabled={!canRun} onClick={() => run()}>
            Run all
          </Button>
        )}
      </div>
      {(suite?.problem ?? error) && <Notice tone="error">{suite?.problem ?? error}</Notice>}
      {suite && !suite.problem && !selected && (
        <Empty>
          <p>No call is saved yet. Press Save beside a result, and it becomes a test in this file:</p>
          <p className="wrap-anywhere font-mono">{suite.file}</p>
        </Empty>
      )}
      {suite && selected && (
        <Split
          name="tests and their details"
          direction="row"
          initial={28}
          first={<TestList count={suite.count} selected={selected} />}
          second={
            <TestPane
              key={selected.id}
              test={selected}
              edition={suite.edition}
              onRun={canRun ? () => run(selected.id) : undefined}
            />
          }
        />
      )}
    </section>
  );
}

function Tally({ suite: { count, passed, failed } }: { suite: SuiteState }): ReactElement {
  return (
    <>
      {plural(count, 'call')}
      {passed > 0 && ` · ${formatCount(passed)} passed`}
      {failed > 0 && (
        <>
          {' · '}
          <span className="text-danger">{formatCount(failed)} failed</span>
        </>
      )}
    </>
  );
}
