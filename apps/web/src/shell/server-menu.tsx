import type { Phase, SessionSummary } from '@mcp-inspector/api';
import { describeTarget } from '@mcp-inspector/target';
import { ChevronDown, Plus, Radio, Square, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { openLog, useNewTaps } from '../recordings/taps.ts';
import { navigate, START } from '../state/route.ts';
import { canSend, useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { plural } from '../ui/format.ts';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { useAction } from './actions.ts';

const DOTS: Record<Phase, string> = {
  starting: 'animate-pulse bg-warning',
  ready: 'bg-success',
  failed: 'bg-danger',
  stopped: 'bg-control',
  recorded: 'bg-control',
};

export const PhaseDot = ({ phase }: { phase: Phase }): ReactElement => (
  <span role="img" aria-label={phase} title={phase} className={`size-2 shrink-0 rounded-full ${DOTS[phase]}`} />
);

/** Names the server in view, and leads to the others. */
export function ServerMenu({
  sessions,
  attempt,
}: {
  sessions: SessionSummary[];
  attempt(work: () => unknown): void;
}): ReactElement {
  const session = useSession();
  const { id, name, phase, source, transport, revision } = session;
  const newTaps = useNewTaps(sessions);
  const next = sessions[(sessions.findIndex((each) => each.id === id) + 1) % sessions.length];
  const canStop = canSend(session) && (phase === 'ready' || phase === 'starting');
  const stop = (): void => attempt(() => ask('session/stop', { session: id }));
  const connect = (): void => navigate({ session: START });
  useAction('nextServer', next && next.id !== id && (() => navigate({ session: next.id })));
  useAction('stop', canStop && stop);
  useAction('connect', connect);
  const face = (
    <>
      <PhaseDot phase={phase} />
      <span className="max-w-40 truncate font-mono font-semibold text-base text-ink xl:max-w-64">{name}</span>
      <span className="shrink-[9] truncate text-xs max-lg:hidden">
        {[
          source === 'connection' ? undefined : source === 'tap' ? 'tap' : 'recording',
          transport,
          revision?.slice(0, 20),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {newTaps.length > 0 && <Badge tone="accent">{plural(newTaps.length, 'tap')}</Badge>}
      <ChevronDown size={12} className="shrink-0" aria-hidden />
    </>
  );
  return (
    <Menu face={face} className="shrink! h-7 min-w-0" title="Servers">
      {sessions.map((each) => (
        <MenuItem key={each.id} onClick={() => navigate({ session: each.id })}>
          <span className="flex w-3.5 shrink-0 justify-center">
            <PhaseDot phase={each.phase} />
          </span>
          <span className={`max-w-48 shrink-0 truncate font-mono ${each.id === id ? 'font-semibold' : ''}`}>
            {each.name}
          </span>
          <span className="truncate font-mono text-muted text-xs">{describeTarget(each.target)}</span>
        </MenuItem>
      ))}
      {newTaps.map((tap) => (
        <MenuItem key={tap.id} icon={Radio} onClick={() => attempt(() => openLog(tap.id))}>
          <span className="max-w-48 shrink-0 truncate font-mono">{tap.name}</span>
          <Badge tone="accent">live tap</Badge>
          <span className="truncate font-mono text-muted text-xs">{describeTarget(tap.target)}</span>
        </MenuItem>
      ))}
      <hr className="my-1" />
      <MenuItem icon={Plus} onClick={connect}>
        Connect to another server
      </MenuItem>
      {canStop && (
        <MenuItem icon={Square} onClick={stop}>
          Stop this server
        </MenuItem>
      )}
      <MenuItem icon={X} onClick={() => attempt(() => ask('session/close', { session: id }))}>
        Close this session
      </MenuItem>
    </Menu>
  );
}
