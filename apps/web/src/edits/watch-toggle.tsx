import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useAction } from '../shell/actions.ts';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Toggle } from '../ui/toggle.tsx';

/** Says that the sources have changed, and turns restarting on save on and off. */
export function WatchToggle({ attempt }: { attempt(work: () => unknown): Promise<void> }): ReactElement | null {
  const { id: session } = useSession();
  const {
    roots = [],
    restartsOnSave = false,
    changedFiles = [],
    isWaiting,
    problem,
  } = useQuery('edits/state', { session }) ?? {};
  const turn = (on: boolean): Promise<void> => attempt(() => ask('edits/restartOnSave', { session, on }));
  useAction('watch', roots.length > 0 && (() => turn(!restartsOnSave)));
  return (
    <>
      {problem && (
        <Badge tone="warning" title={problem}>
          {roots.length > 0 ? 'partly watched' : 'nothing to watch'}
        </Badge>
      )}
      {isWaiting && <Badge tone="accent">restarts after this call</Badge>}
      {changedFiles.length > 0 && !isWaiting && (
        <Badge
          tone="warning"
          title={`The server runs older code than is in ${changedFiles.join(', ')}. Alt+R restarts it.`}
        >
          source changed
        </Badge>
      )}
      {roots.length > 0 && (
        <Toggle
          label="Watch"
          title={`Restart the server when a source file is saved in ${roots.join(', ')}`}
          checked={restartsOnSave}
          onChange={turn}
        />
      )}
    </>
  );
}
