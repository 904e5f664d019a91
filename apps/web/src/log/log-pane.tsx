import type { RowWindow } from '@mcp-inspector/api';
import { Ban, SquarePen } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { SaveRecording } from '../recordings/save-button.tsx';
import { useAction } from '../shell/actions.ts';
import { useRemembered } from '../state/remembered.ts';
import { canSend, useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { FilterBox } from './filter-box.tsx';
import { LogList } from './log-list.tsx';
import { logFilter, logSide } from './log-state.ts';

const EntryPane = lazy(() => import('./entry-pane.tsx'));
const Composer = lazy(() => import('./composer.tsx'));

const PRESETS = {
  Calls: 'method:tools/call,resources/read,prompts/get',
  Errors: 'status:error',
  Output: 'kind:stderr,stray',
  Findings: 'kind:finding',
  Probe: 'kind:probe',
};

export function LogPane(): ReactElement {
  const session = useSession();
  const filterId = useId();
  const [filterStore, sideStore] = [logFilter(session.id), logSide(session.id)];
  const [filter, side] = [useStore(filterStore), useStore(sideStore)];
  const [from, setFrom] = useRemembered(`${session.logPath} cleared`, 0);
  const [window, setWindow] = useState<RowWindow>();
  const [attempt, error] = useAttempt();
  const clear = (): void => setFrom(window?.length ?? 0);
  const compose = (): void => sideStore.set(side === 'composer' ? null : 'composer');
  useAction('filterLog', () => document.getElementById(filterId)?.focus());
  useAction('clearLog', clear);
  useAction('compose', canSend(session) && compose);

  const list = (
    <LogList
      label="Entries"
      filter={filter}
      from={from}
      selected={typeof side === 'number' ? side : undefined}
      onSelect={sideStore.set}
      onWindow={setWindow}
    />
  );
  const beside = side !== null && <Boundary>{side === 'composer' ? <Composer /> : <EntryPane seq={side} />}</Boundary>;
  return (
    <section aria-label="Log" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-1 border-b bg-panel pr-1.5 pl-3">
        <h2 className="pr-2 font-medium">Log</h2>
        <FilterBox id={filterId} filter={filter} onChange={filterStore.set} />
        {Object.entries(PRESETS).map(([name, preset]) => (
          <Button
            key={name}
            look="quiet"
            title={preset}
            aria-pressed={filter === preset}
            onClick={() => filterStore.set(filter === preset ? '' : preset)}
          >
            {name}
          </Button>
        ))}
        <span className="flex-1" />
        {from > 0 && (
          <Button look="quiet" onClick={() => setFrom(0)}>
            Show cleared
          </Button>
        )}
        {window?.searching && <span className="text-muted text-xs">searching…</span>}
        <span role="status" aria-live="off" className="whitespace-nowrap px-2 text-muted text-sm tabular-nums">
          {formatCount(window?.matched ?? 0)} of {formatCount(window?.total ?? 0)}
        </span>
        <IconButton icon={Ban} label="Clear the view" onClick={clear} />
        <SaveRecording attempt={attempt} />
        {canSend(session) && (
          <Button look="quiet" icon={SquarePen} aria-pressed={side === 'composer'} onClick={compose}>
            Compose
          </Button>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {window?.problem && <Notice tone="warning">{window.problem}</Notice>}
      <Split name="log and entry" direction="row" initial={42} first={list} second={beside} />
    </section>
  );
}
