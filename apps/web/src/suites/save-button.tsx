import type { RunState } from '@mcp-inspector/api';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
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
  const [phase, setPhase] = useState<'unsaved' | 'saving' | 'saved'>('unsaved');
  if (run.size === undefined || run.status === 'cancelled') return null;

  async function save(): Promise<void> {
    setPhase('saving');
    try {
      await ask('suite/save', { ...place, run: run.seq });
      setPhase('saved');
    } catch (error) {
      setPhase('unsaved');
      throw error;
    }
  }

  const isSaved = phase === 'saved';
  return (
    <Button
      look="quiet"
      icon={isSaved ? BookmarkCheck : BookmarkPlus}
      title={isSaved ? `Show ${place.path} in Tests` : `Add this call and its result to ${place.path}, as a test`}
      onClick={({ detail: clicks }) => {
        if (phase === 'unsaved') attempt(save);
        else if (isSaved && clicks < 2) navigate({ session: place.session, tab: 'tests' });
      }}
    >
      {isSaved ? 'Saved' : 'Save'}
    </Button>
  );
}
