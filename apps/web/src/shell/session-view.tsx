import type { SessionSummary } from '@mcp-inspector/api';
import { RotateCw, Search } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { CatalogChanges } from '../edits/catalog-changes.tsx';
import { WatchToggle } from '../edits/watch-toggle.tsx';
import { LogPane } from '../log/log-pane.tsx';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { runInView } from '../result/result-pane.tsx';
import { QuestionView } from '../result/run-view.tsx';
import { SignInBanner } from '../sign-in/banner.tsx';
import { TAB_LISTS } from '../state/catalog.ts';
import { useDraftsLoaded } from '../state/drafts.ts';
import { navigate, route } from '../state/route.ts';
import { canSend, SessionContext, useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { MODIFIER_KEY } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useAction } from './actions.ts';
import { ServerMenu } from './server-menu.tsx';
import { tabOf, tabsOf } from './tabs.tsx';

const Palette = lazy(() => import('./palette.tsx'));
const ConnectBar = lazy(() => import('../recordings/connect-bar.tsx'));
const KeyHelp = lazy(() => import('./key-help.tsx'));

export function SessionView({ id, sessions }: { id: string; sessions: SessionSummary[] }): ReactElement | null {
  const session = useQuery('session/state', { session: id });
  const draftsLoaded = useDraftsLoaded(id);
  if (!session || !draftsLoaded) return null;
  return (
    <SessionContext value={session}>
      {/* A new run of the inspector has a new log, whose entries are numbered afresh. */}
      <Layout key={session.logPath} sessions={sessions} />
    </SessionContext>
  );
}

function Layout({ sessions }: { sessions: SessionSummary[] }): ReactElement {
  const session = useSession();
  const tab = tabOf(session, useStore(route).tab);
  const [overlay, setOverlay] = useState<'palette' | 'help'>();
  const [attempt, error] = useAttempt();
  const restart = (): Promise<void> => attempt(() => ask('session/restart', { session: session.id }));
  const closeOverlay = (): void => setOverlay(undefined);
  useAction('restart', canSend(session) && restart);
  useAction('palette', () => setOverlay(overlay === 'palette' ? undefined : 'palette'));
  useAction('help', () => setOverlay(overlay === 'help' ? undefined : 'help'));
  useEffect(() => {
    document.title = `${session.name} · mcp-inspector`;
  }, [session.name]);

  // The post-mortem has its own Restart.
  const showsRestart = canSend(session) && !(session.failure && tab.id in TAB_LISTS);
  const main = (
    <main className="flex min-h-0 flex-1 flex-col">
      <CatalogChanges />
      <SignInBanner />
      <OtherQuestions />
      <Boundary key={tab.id}>{tab.render()}</Boundary>
    </main>
  );
  return (
    <>
      <header className="flex h-10 shrink-0 items-center gap-2 border-b px-1.5">
        <h1 className="sr-only">mcp-inspector</h1>
        <ServerMenu sessions={sessions} attempt={attempt} />
        <Tabs
          label="Sections"
          className="h-full max-lg:*:px-1.5"
          tabs={tabsOf(session).map((each) => ({ ...each, extra: each.extra?.(session) }))}
          selected={tab.id}
          onSelect={(id) => navigate({ session: session.id, tab: id })}
        />
        <span className="-mr-2 flex-1" />
        {canSend(session) && <WatchToggle attempt={attempt} />}
        {showsRestart && (
          <Button look="quiet" icon={RotateCw} title="Restart the server (Alt+R)" onClick={restart}>
            <span className="max-lg:sr-only">Restart</span>
          </Button>
        )}
        <Button
          look="quiet"
          icon={Search}
          aria-label={`Find any item or action, ${MODIFIER_KEY}K`}
          onClick={() => setOverlay('palette')}
        >
          <kbd className="font-sans text-xs max-lg:hidden">{MODIFIER_KEY}K</kbd>
        </Button>
      </header>
      <Boundary>{!canSend(session) && <ConnectBar />}</Boundary>
      {error && <Notice tone="error">{error}</Notice>}
      {session.problems.map((problem) => (
        <Notice key={problem} tone="warning" className="border-b">
          {problem}
        </Notice>
      ))}
      <Split name="tabs and log" direction="column" initial={64} first={main} second={<LogPane />} />
      <Boundary>
        {overlay === 'palette' && <Palette sessions={sessions} onClose={closeOverlay} />}
        {overlay === 'help' && <KeyHelp onClose={closeOverlay} />}
      </Boundary>
    </>
  );
}

/** A question whose call is not in view, or that belongs to none, must still be seen. */
function OtherQuestions(): ReactElement | null {
  const inView = useStore(runInView);
  const others = useSession().questions.filter(({ run }) => run === undefined || run !== inView);
  if (others.length === 0) return null;
  return (
    <div className="max-h-[55%] shrink-0 overflow-auto">
      <Boundary>
        {others.map((question) => (
          <QuestionView key={question.id} question={question} />
        ))}
      </Boundary>
    </div>
  );
}
