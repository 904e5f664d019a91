import type { ReactElement } from 'react';
import { linkState } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { FileDrop } from '../recordings/drop.tsx';
import { route, START } from '../state/route.ts';
import { useStore } from '../state/store.ts';
import { Boundary } from '../ui/boundary.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { SessionView } from './session-view.tsx';

const StartScreen = lazy(() => import('../start/start-screen.tsx'));

export function App(): ReactElement {
  const link = useStore(linkState);
  const wanted = useStore(route).session;
  const sessions = useQuery('sessions/list', {});
  const session = wanted === START ? undefined : (sessions?.find(({ id }) => id === wanted) ?? sessions?.[0]);
  return (
    <div className="flex h-dvh flex-col">
      {link.phase === 'away' && (
        <Notice tone="error" title="The inspector is not running">
          This page reconnects when it is back. What you have typed is kept.
        </Notice>
      )}
      {link.phase === 'refused' && (
        <Notice tone="error" title="The inspector does not let this page in">
          {link.message}
        </Notice>
      )}
      <FileDrop />
      <Boundary>
        {sessions &&
          (session ? (
            <SessionView key={session.id} id={session.id} sessions={sessions} />
          ) : (
            <StartScreen sessions={sessions} />
          ))}
      </Boundary>
    </div>
  );
}
