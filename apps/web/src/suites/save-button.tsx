import type { RunState } from '@mcp-inspector/api';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { navigate } from '../state/route.ts';
import { Button } from '../ui/button.tsx';
import { useSuitePlace } from './suite-path.ts';

/** Adds a finished run to the suite. Once it has, it leads to the Tests tab. */
export function SaveButton({
  run,
  attempt,
}: {
  run: RunState;
  attempt(work: () => unknown): void;
}): ReactElement | null {
  const [place] = useSuitePlace();
  const [isSaving, setSaving] = useState(false);
  const hasReply = run.size !== undefined && run.status !== 'cancelled';
  const isSaved = useQuery('suite/has', hasReply ? { ...place, run: run.seq } : undefined);
  if (!hasReply) return null;

  async function save(): Promise<void> {
    setSaving(true);
    await ask('suite/save', { ...place, run: run.seq }).finally(() => setSaving(false));
  }

  return (
    <Button
      look="quiet"
      icon={isSaved ? BookmarkCheck : BookmarkPlus}
      title={isSaved ? `Show ${place.path} in Tests` : `Add this call and its result to ${place.path}, as a test`}
      onClick={({ detail: clicks }) => {
        if (!isSaved && !isSaving) attempt(save);
        else if (isSaved && clicks < 2) navigate({ session: place.session, tab: 'tests' });
      }}
    >
      <span className="@max-md:sr-only">{isSaved ? 'Saved' : 'Save'}</span>
    </Button>
  );
}
