import type { LogSummary, SessionSummary } from '@mcp-inspector/api';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { navigate } from '../state/route.ts';

export async function openLog(id: string): Promise<void> {
  await ask('recordings/open', { id });
  navigate({ session: id });
}

/** The taps that are running, and that no session shows yet. */
export function useNewTaps(sessions: readonly SessionSummary[]): LogSummary[] {
  const taps = useQuery('taps/list', {}) ?? [];
  return taps.filter(({ id, isLive }) => isLive && !sessions.some((session) => session.id === id));
}
