import { DEFAULT_SUITE } from '@mcp-inspector/api';
import { useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';

export interface SuitePlace {
  session: string;
  path: string;
}

/** The file that this server's calls are saved to, and what changes it. */
export function useSuitePlace(): [SuitePlace, (path: string) => void] {
  const [path = DEFAULT_SUITE, setPath] = useDraft<string>('suite path');
  return [{ session: useSession().id, path }, (typed) => setPath(typed.trim() || undefined)];
}
