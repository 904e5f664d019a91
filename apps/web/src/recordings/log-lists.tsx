import type { LogSummary, SessionSummary } from '@mcp-inspector/api';
import { describeTarget } from '@mcp-inspector/target';
import { FolderOpen } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { ask, linkState } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { Section } from '../start/section.tsx';
import { useStore } from '../state/store.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { formatBytes } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { openFiles } from './drop.tsx';
import { openLog } from './taps.ts';

const SHOWN_AT_FIRST = 5;
const WHEN = new Intl.DateTimeFormat('en', { weekday: 'short', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

export function TapList(): ReactElement | null {
  const taps = useQuery('taps/list', {});
  return taps?.length ? <LogList title="Taps" logs={taps} /> : null;
}

export function RecentLogs({ sessions }: { sessions: SessionSummary[] }): ReactElement | null {
  const isLinked = useStore(linkState).phase === 'open';
  const { value } = useAsync(() => (isLinked ? ask('recordings/recent', {}) : undefined), [isLinked, sessions.length], {
    keep: true,
  });
  return value?.length ? <LogList title="Recent logs" logs={value} /> : null;
}

export function OpenRecording(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  function open(chooser: HTMLInputElement): void {
    void openFiles(chooser.files ?? []);
    chooser.value = '';
  }
  return (
    <>
      <Button icon={FolderOpen} title="Or drop one anywhere on the page" onClick={() => input.current?.click()}>
        Open a recording
      </Button>
      <input ref={input} type="file" hidden onChange={({ target }) => open(target)} />
    </>
  );
}

function LogList({ title, logs }: { title: string; logs: LogSummary[] }): ReactElement {
  const [attempt, error] = useAttempt();
  const [showsAll, setShowsAll] = useState(false);
  const shown = logs.filter(({ isLive }, position) => showsAll || isLive || position < SHOWN_AT_FIRST);
  return (
    <Section title={title}>
      {shown.map(({ id, name, target, isLive, modified, bytes }) => (
        <button
          key={id}
          type="button"
          onClick={() => attempt(() => openLog(id))}
          className="flex w-full cursor-pointer items-baseline gap-3 px-4 py-1 text-left text-sm hover:bg-hover"
        >
          <span className="w-32 shrink-0 truncate font-medium font-mono text-accent">{name}</span>
          <span className="flex-1 truncate font-mono">{describeTarget(target)}</span>
          <span className={`shrink-0 text-xs tabular-nums ${isLive ? 'font-medium text-success' : 'text-muted'}`}>
            {isLive ? 'live' : `${formatBytes(bytes)} · ${WHEN.format(modified)}`}
          </span>
        </button>
      ))}
      {shown.length < logs.length && (
        <Button look="quiet" className="ml-2.5" onClick={() => setShowsAll(true)}>
          Show {logs.length - shown.length} more
        </Button>
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </Section>
  );
}
