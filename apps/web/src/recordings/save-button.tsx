import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useAction } from '../shell/actions.ts';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/button.tsx';

/** The browser downloads straight from the proxy, so no log is too large for the page. */
export function SaveRecording({ attempt }: { attempt(work: () => unknown): void }): ReactElement {
  const { id } = useSession();
  const save = (): void =>
    attempt(async () => {
      const href = await ask('recordings/save', { session: id });
      Object.assign(document.createElement('a'), { href, download: '' }).click();
    });
  useAction('saveRecording', save);
  return (
    <Button look="quiet" icon={Download} title="Save the log as a recording, without secrets" onClick={save}>
      Save log
    </Button>
  );
}
