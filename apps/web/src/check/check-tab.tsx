import type { CheckState } from '@mcp-inspector/api';
import { ListChecks, Radar, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { CurrentFailure } from '../server/post-mortem.tsx';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { plural } from '../ui/format.ts';
import { Empty, Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { CostBars } from './cost-bars.tsx';
import { GroupView } from './group-view.tsx';
import { HostTable } from './host-table.tsx';
import { RuleList } from './rule-list.tsx';

const STEP = 100;

/** What the rules have found, beside what hosts make of the server and what its tools cost. */
export default function CheckTab(): ReactElement | null {
  const session = useSession();
  const [host, setHost] = useState<string>();
  const [unfolded, setUnfolded] = useState<{ key: string; limit: number }>();
  const [groups, setGroups] = useState(STEP);
  const [showsRules, setShowsRules] = useState(false);
  const [probing, setProbing] = useState<'running' | 'done'>();
  const [attempt, error] = useAttempt();
  const state = useQuery('check/state', { session: session.id, host, unfolded, groups }, { keep: true });
  if (!state) return null;

  async function probe(): Promise<void> {
    setProbing('running');
    await attempt(() => ask('check/probe', { session: session.id }));
    setProbing('done');
  }
  const setRule = (rule: string, off: boolean): Promise<void> =>
    attempt(() => ask('check/setRule', { session: session.id, rule, off }));
  const { error: errors, warning, info } = session.findings;

  const findings = (
    <section aria-label="Findings" className="flex min-h-0 flex-1 flex-col">
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-3 text-sm">
        <p role="status" className="truncate">
          {[plural(errors, 'error'), plural(warning, 'warning'), ...(info > 0 ? [plural(info, 'note')] : [])].join(
            ', ',
          )}
          {probing === 'done' && !error && <span className="text-muted"> · edge cases tried</span>}
        </p>
        {host && (
          <Button look="quiet" icon={X} aria-pressed title="Show all findings" onClick={() => setHost(undefined)}>
            Only {host}
          </Button>
        )}
        <span className="flex-1" />
        {canSend(session) && (
          <Button
            look="quiet"
            icon={Radar}
            disabled={probing === 'running' || session.phase !== 'ready'}
            title="Send a ping, a method that doesn’t exist and, over HTTP, a foreign Origin. No tool is called."
            onClick={probe}
          >
            Try edge cases
          </Button>
        )}
        <Button look="quiet" icon={ListChecks} aria-pressed={showsRules} onClick={() => setShowsRules(!showsRules)}>
          Rules{state.off.length > 0 && `, ${state.off.length} off`}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <Scroll className="flex flex-col">
        {!session.handshake && <CurrentFailure />}
        {state.groups.map((group) => (
          <GroupView
            key={group.key}
            group={group}
            onMore={() => setUnfolded({ key: group.key, limit: group.findings.length + STEP })}
            onTurnOff={() => setRule(group.rule, true)}
          />
        ))}
        {state.groupCount > state.groups.length && (
          <Button className="m-3 self-start" onClick={() => setGroups(groups + STEP)}>
            Show more findings
          </Button>
        )}
        {state.groupCount === 0 && !session.failure && <Empty>{whyEmpty(state, host, canSend(session))}</Empty>}
      </Scroll>
    </section>
  );
  const side = showsRules ? (
    <RuleList off={state.off} onChange={setRule} />
  ) : (
    <Scroll>
      <HostTable hosts={state.hosts} selected={host} onSelect={setHost} />
      <CostBars />
    </Scroll>
  );
  return <Split name="findings and hosts" direction="row" initial={64} first={findings} second={side} />;
}

function whyEmpty({ behind }: CheckState, host: string | undefined, isLive: boolean): string {
  if (behind) return 'Checking…';
  if (host) return `Nothing passes the limits of ${host}.`;
  return isLive
    ? 'Nothing found so far. The rules read the log, so run each tool to have its result checked too.'
    : 'Nothing found in this log.';
}
