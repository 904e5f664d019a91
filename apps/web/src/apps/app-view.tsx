import type { RunState } from '@mcp-inspector/api';
import type { JsonNode } from '@mcp-inspector/json';
import { appUriOf } from '@mcp-inspector/log';
import { RotateCw, Smartphone } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { LoadedReply } from '../result/use-reply.ts';
import { useRemembered } from '../state/remembered.ts';
import { canSend, useSession } from '../state/session.ts';
import { IconButton } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';

const AppFrame = lazy(() => import('./app-frame.tsx'));

export interface AppViewProps {
  run: RunState;
  reply: LoadedReply | undefined;
  tool: JsonNode;
  /** Out of view, an app that has started keeps running, and one that hasn't waits. */
  hidden?: boolean;
}

/** A tool's app under its bar of controls, or the reason why it is not run. */
export default function AppView({ hidden, ...call }: AppViewProps): ReactElement | null {
  const session = useSession();
  const [isPhone, setPhone] = useRemembered('app at phone width', false);
  const [loads, setLoads] = useState(0);
  if (!hidden && loads === 0) setLoads(1);
  if (loads === 0) return null;
  const uri = appUriOf(call.tool);
  const whyNot = !canSend(session)
    ? 'Apps run only on a connection of your own.'
    : session.settings.withheldFeatures?.includes('apps') && 'Apps are turned off in the Server tab.';
  return (
    <section aria-label="App" hidden={hidden} className="border-b">
      <div className="flex h-8 items-center gap-2 pr-1.5 pl-3 text-sm">
        <h3 className="text-muted">App</h3>
        <span className="min-w-0 flex-1 truncate font-mono" title={uri}>
          {uri}
        </span>
        {!whyNot && (
          <span className="flex">
            <IconButton
              icon={Smartphone}
              label="Phone width"
              aria-pressed={isPhone}
              onClick={() => setPhone(!isPhone)}
            />
            <IconButton icon={RotateCw} label="Reload the app" onClick={() => setLoads(loads + 1)} />
          </span>
        )}
      </div>
      {whyNot ? <Notice tone="info">{whyNot}</Notice> : <AppFrame key={loads} {...call} isPhone={isPhone} />}
    </section>
  );
}
