import type { EntryDetail } from '@mcp-inspector/api';
import { isRunMethod } from '@mcp-inspector/log';
import { FormInput, Repeat, Square, SquarePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { openInForm } from '../catalog/open-in-form.ts';
import { ask } from '../proxy/link.ts';
import { writeDraft } from '../state/drafts.ts';
import { canSend, useSession } from '../state/session.ts';
import { IconButton } from '../ui/button.tsx';
import { logSide } from './log-state.ts';

export const COMPOSER_DRAFT = 'composer';

export function EntryActions({
  detail: { row, run },
  attempt,
}: {
  detail: EntryDetail;
  attempt(work: () => unknown): void;
}): ReactElement {
  const state = useSession();
  const session = state.id;
  const isOurs = canSend(state) && row.dir === 'out' && row.kind !== 'app' && row.kind !== 'model';

  async function repeat(): Promise<unknown> {
    if (run && isRunMethod(row.title))
      return ask('runs/start', { session, ...(await ask('runs/request', { session, run: run.seq })) });
    return ask('raw/send', { session, text: await ask('raw/draft', { session, like: row.seq }) });
  }

  async function edit(): Promise<void> {
    writeDraft(session, COMPOSER_DRAFT, await ask('raw/draft', { session, like: row.seq }));
    logSide(session).set('composer');
  }

  return (
    <>
      {isOurs && row.status === 'pending' && (
        <IconButton
          icon={Square}
          label="Stop waiting for it"
          onClick={() => attempt(() => ask('runs/cancel', { session, run: run?.seq ?? row.seq }))}
        />
      )}
      {run && canSend(state) && (
        <IconButton icon={FormInput} label="Open in its form" onClick={() => attempt(() => openInForm(state, run))} />
      )}
      {isOurs && <IconButton icon={Repeat} label="Send again" onClick={() => attempt(repeat)} />}
      {isOurs && <IconButton icon={SquarePen} label="Edit and send" onClick={() => attempt(edit)} />}
    </>
  );
}
