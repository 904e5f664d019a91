import type { SessionSummary } from '@mcp-inspector/api';
import { describeTarget } from '@mcp-inspector/target';
import { Play } from 'lucide-react';
import { type ReactElement, useEffect, useReducer } from 'react';
import { Exporting } from '../export/exporting.tsx';
import { ask, linkState } from '../proxy/link.ts';
import { OpenRecording, RecentLogs, TapList } from '../recordings/log-lists.tsx';
import { PhaseDot } from '../shell/server-menu.tsx';
import { useRemembered } from '../state/remembered.ts';
import { navigate } from '../state/route.ts';
import { useStore } from '../state/store.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { Toggle } from '../ui/toggle.tsx';
import { ConnectForm } from './connect-form.tsx';
import { Section } from './section.tsx';
import { ServerLists } from './server-lists.tsx';

export default function StartScreen({ sessions }: { sessions: SessionSummary[] }): ReactElement {
  const isLinked = useStore(linkState).phase === 'open';
  const [readings, readAgain] = useReducer((count: number) => count + 1, 0);
  const { value: list, error } = useAsync(
    () => (isLinked ? ask('servers/list', {}) : undefined),
    [isLinked, readings],
    { keep: true },
  );
  const [asHost, setAsHost] = useRemembered('launch as host', false);
  const [attempt, demoError] = useAttempt();
  // The user is likely back from editing a config file.
  useEffect(() => {
    addEventListener('focus', readAgain);
    return () => removeEventListener('focus', readAgain);
  }, []);

  const lists = (
    <Scroll>
      {sessions.length > 0 && <OpenSessions sessions={sessions} />}
      <TapList />
      {error && <Notice tone="error">{error}</Notice>}
      {list && <ServerLists list={list} asHost={asHost} onChange={readAgain} />}
      <RecentLogs sessions={sessions} />
    </Scroll>
  );
  return (
    <>
      <header className="flex h-10 shrink-0 items-center gap-4 border-b bg-panel px-4">
        <h1 className="font-mono font-semibold">mcp-inspector</h1>
        <Button
          icon={Play}
          onClick={() => attempt(async () => navigate({ session: await ask('sessions/connectDemo', {}) }))}
        >
          Try the demo
        </Button>
        <OpenRecording />
        <span className="flex-1" />
        {list?.configs.some(({ host }) => host !== 'saved') && (
          <Toggle
            label="Launch as the host does"
            title="Start a host's server with that host's variables and folder, to see it fail as it does there"
            checked={asHost}
            onChange={setAsHost}
          />
        )}
      </header>
      {demoError && <Notice tone="error">{demoError}</Notice>}
      <main className="flex min-h-0 flex-1">
        <Split
          name="form and servers"
          direction="row"
          initial={40}
          first={
            <Scroll>
              <ConnectForm onSaved={readAgain} />
            </Scroll>
          }
          second={lists}
        />
      </main>
      <Exporting />
    </>
  );
}

function OpenSessions({ sessions }: { sessions: SessionSummary[] }): ReactElement {
  return (
    <Section title="Open">
      {sessions.map(({ id, name, phase, target }) => (
        <button
          key={id}
          type="button"
          onClick={() => navigate({ session: id })}
          className="flex w-full cursor-pointer items-center gap-3 px-4 py-1 text-left font-mono text-sm hover:bg-hover"
        >
          <span className="flex w-32 shrink-0 items-center gap-1.5">
            <span className="truncate font-medium text-accent">{name}</span>
            <PhaseDot phase={phase} />
          </span>
          <span className="truncate">{describeTarget(target)}</span>
        </button>
      ))}
    </Section>
  );
}
