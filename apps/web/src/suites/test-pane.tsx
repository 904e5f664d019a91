import type { TestRow } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { showInLog } from '../log/log-state.ts';
import { ask } from '../proxy/link.ts';
import { useJson } from '../state/json.ts';
import { navigate } from '../state/route.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { MODIFIER_KEY } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { DiffView } from '../viewers/diff-view.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { useSuitePlace } from './suite-path.ts';

const TONES = { passed: 'success', failed: 'error', running: 'accent' } as const;

interface TestPaneProps {
  test: TestRow;
  edition: number;
  /** Absent while nothing can be run. */
  onRun: (() => void) | undefined;
}

/** One saved call: how its last run differed from what it expects, and its entry in the suite. */
export function TestPane({ test, edition, onRun }: TestPaneProps): ReactElement {
  const [place] = useSuitePlace();
  const { id, status } = test;
  const { value: detail } = useAsync(
    () => ask('suite/detail', { ...place, id }),
    [place.path, edition, status, test.durationMs],
    { keep: true },
  );
  const { value: saved } = useJson(detail?.saved);
  const { value: expected } = useJson(detail?.change?.expected);
  const { value: seen } = useJson(detail?.change?.seen);
  const [attempt, error] = useAttempt();
  const run = detail?.run;

  /** Without a choice the first failure shows, and the call at hand must not slip away when it stops being that. */
  function stayAnd(work: () => unknown): Promise<void> {
    navigate({ session: place.session, tab: 'tests', item: id });
    return attempt(work);
  }

  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-2 pr-1.5 pl-3">
        <h2 className="truncate font-medium font-mono">{test.name}</h2>
        <span className="shrink-0 font-mono text-muted text-xs">{test.method}</span>
        {status && <Badge tone={TONES[status]}>{status}</Badge>}
        <span className="flex-1" />
        {run !== undefined && (
          <Button look="quiet" onClick={() => showInLog(place.session, run)}>
            Show in the log
          </Button>
        )}
        {status === 'failed' && detail?.isAcceptable && (
          <Button
            title="Make the suite expect what the server gave"
            onClick={() => stayAnd(() => ask('suite/accept', { ...place, id }))}
          >
            Accept the change
          </Button>
        )}
        <Button disabled={!onRun} title={`${MODIFIER_KEY}Enter`} onClick={() => onRun && stayAnd(onRun)}>
          Run this
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <Scroll>
        {status === 'failed' && detail && detail.problems.length > 0 && (
          <Notice tone="error" className="mb-2">
            {[...new Set(detail.problems)].map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Notice>
        )}
        {status === 'failed' && seen && (expected || !detail?.change?.expected) && (
          <DiffView before={expected} after={seen} />
        )}
        {saved && (
          <div className="border-t">
            <JsonTree node={saved} caption="as the suite has it" />
          </div>
        )}
      </Scroll>
    </>
  );
}
