import type { ReactNode } from 'react';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { Notice } from '../ui/notice.tsx';

/** For a server that was launched as its host does: what that changed. */
export function HostDifferences(): ReactNode {
  const origin = useQuery('servers/origin', { session: useSession().id });
  if (!origin?.differences?.length) return null;
  return (
    <Notice tone="info" title={`Launched as ${origin.host} does`}>
      {origin.differences.map((difference) => (
        <p key={difference}>{difference}</p>
      ))}
    </Notice>
  );
}
