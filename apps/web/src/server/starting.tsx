import { describeTarget } from '@mcp-inspector/target';
import type { ReactElement } from 'react';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/notice.tsx';
import { applyRemedy } from './post-mortem.tsx';

export function Starting(): ReactElement {
  const { id, target, listensAt } = useSession();
  const [attempt, error] = useAttempt();
  return (
    <Empty>
      <p>{target.type === 'url' ? 'Connecting to' : 'Starting'}</p>
      <p className="wrap-anywhere font-mono text-ink">{describeTarget(target)}</p>
      {listensAt ? (
        <>
          <p>The server says that it listens on HTTP, so it may never answer on stdio.</p>
          <Button
            look="primary"
            onClick={() => attempt(() => applyRemedy(id, { type: 'connect-url', url: listensAt, label: '' }))}
          >
            Connect to {listensAt}
          </Button>
        </>
      ) : (
        <p>The log below shows what it says meanwhile.</p>
      )}
      {error && <p className="text-danger">{error}</p>}
    </Empty>
  );
}
