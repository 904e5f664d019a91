import type { SessionState } from '@mcp-inspector/api';
import { createContext, useContext } from 'react';

export const SessionContext = createContext<SessionState | undefined>(undefined);

/** The session that the page shows. */
export function useSession(): SessionState {
  return useContext(SessionContext) as SessionState;
}

export const canSend = (session: SessionState): boolean => session.source === 'connection';
