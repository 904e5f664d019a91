import { quoteWord } from '@mcp-inspector/target';
import { Save, Share } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Exporting, exporting } from './exporting.tsx';

/** Takes the session's server elsewhere: to a host's config, or to the saved servers. */
export function ServerActions(): ReactElement {
  const session = useSession();
  const [attempt, error] = useAttempt();
  const [step, setStep] = useState<'naming' | { savedAs: string }>();

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name')).trim();
    void attempt(async () => {
      await ask('servers/saveSession', { session: session.id, name });
      setStep({ savedAs: name });
    });
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <Button icon={Share} onClick={() => exporting.set({ session: session.id })}>
          Export to a host
        </Button>
        {step === undefined && canSend(session) && (
          <Button icon={Save} onClick={() => setStep('naming')}>
            Save this server
          </Button>
        )}
        {step === 'naming' && (
          <form className="flex gap-2" onSubmit={save} onKeyDown={({ key }) => key === 'Escape' && setStep(undefined)}>
            <input
              // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus
              autoFocus
              name="name"
              aria-label="Name to save it under"
              defaultValue={session.name}
              className="control w-40 font-mono"
            />
            <Button look="primary" type="submit">
              Save
            </Button>
          </form>
        )}
        {typeof step === 'object' && (
          <span role="status" className="text-muted">
            Saved. Start it with <code>--server {quoteWord(step.savedAs)}</code>
          </span>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <Exporting />
    </>
  );
}
