import type { PostMortem, Remedy } from '@mcp-inspector/postmortem';
import { CircleX, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ask } from '../proxy/link.ts';
import { HostDifferences } from '../start/host-differences.tsx';
import { navigate } from '../state/route.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';

export function PostMortemView({
  account: { step, summary, cause, fix, facts },
  actions,
}: {
  account: PostMortem;
  actions?: ReactNode;
}): ReactElement {
  return (
    <div className="space-y-3 border-b p-3 last:border-b-0">
      <div role="alert" className="flex gap-2">
        <CircleX size={16} className="mt-0.5 shrink-0 text-danger" aria-hidden />
        <div className="wrap-anywhere min-w-0">
          <h3 className="font-semibold">{step}</h3>
          <p className="text-muted text-sm">{summary}</p>
        </div>
      </div>
      <div className="space-y-2 rounded bg-danger-soft px-3 py-2">
        <Facts
          facts={[
            ['Cause', cause],
            ['Fix', fix],
          ]}
        />
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      <Facts mono facts={facts.filter(({ block }) => !block).map(({ label, value }) => [label, value])} />
      {facts.map(
        ({ label, value, block }) =>
          block && (
            <div key={label} className="space-y-1 text-sm">
              <p className="text-muted">{label}</p>
              <pre className="wrap-anywhere whitespace-pre-wrap rounded bg-panel p-2 font-mono">{value}</pre>
            </div>
          ),
      )}
    </div>
  );
}

export async function applyRemedy(session: string, remedy: Remedy): Promise<void> {
  navigate({ session: await ask('session/remedy', { session, remedy }) });
}

/** Why the server is down now, with the buttons that may bring it back. */
export function CurrentFailure(): ReactElement | null {
  const session = useSession();
  const [attempt, error] = useAttempt();
  if (!session.failure) return null;
  const { remedy } = session.failure;
  const isOffered = remedy && (remedy.type !== 'unpin-protocol' || session.settings.protocol);
  const actions = canSend(session) && (
    <>
      {isOffered && (
        <Button look="primary" onClick={() => attempt(() => applyRemedy(session.id, remedy))}>
          {remedy.label}
        </Button>
      )}
      <Button
        look={isOffered ? 'plain' : 'primary'}
        icon={RotateCw}
        onClick={() => attempt(() => ask('session/restart', { session: session.id }))}
      >
        Restart
      </Button>
    </>
  );
  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <HostDifferences />
      <PostMortemView account={session.failure} actions={actions} />
    </>
  );
}
