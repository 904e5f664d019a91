import type { RunState } from '@mcp-inspector/api';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { LoadedReply } from '../result/use-reply.ts';
import { useSession } from '../state/session.ts';
import { AppNotices } from './app-notices.tsx';
import type { AppViewProps } from './app-view.tsx';
import { MAX_HEIGHT } from './host-context.ts';
import { type Ending, HostedApp, LOADING } from './hosted-app.ts';

const PHONE_WIDTH = 375;

function endingOf({ status, cause }: RunState, reply: LoadedReply | undefined): Ending | undefined {
  if (status === 'pending') return undefined;
  if (status === 'ok' || status === 'tool-error') return reply?.result && { result: reply.result };
  if (status === 'protocol-error') return reply && { reason: reply.error?.string('message') ?? status };
  return { reason: cause ?? status };
}

/** One load of an app. The frame inside is not React's, since it must outlive this view for its teardown. */
export default function AppFrame({ run, reply, tool, isPhone }: AppViewProps & { isPhone: boolean }): ReactElement {
  const { id: session } = useSession();
  const [app, setApp] = useState<HostedApp>();
  const [state, setState] = useState(LOADING);
  const container = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a list that is read again must not reload the app
  useLayoutEffect(() => {
    const hosted = new HostedApp({ session, run: run.seq }, tool, setState);
    setApp(hosted);
    return hosted.mount(container.current as HTMLElement);
  }, [session, run.seq]);
  useLayoutEffect(() => app?.setPhone(isPhone), [app, isPhone]);
  useEffect(() => app?.setEnding(endingOf(run, reply)), [app, run, reply]);
  return (
    <>
      <AppNotices state={state} />
      <div className={isPhone ? 'overflow-x-auto bg-panel' : ''}>
        <div
          ref={container}
          className={isPhone ? 'mx-auto bg-surface ring ring-line' : ''}
          style={{ width: isPhone ? PHONE_WIDTH : undefined, height: Math.min(state.height, MAX_HEIGHT) }}
        />
      </div>
    </>
  );
}
