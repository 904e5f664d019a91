import type { EntryDetail, SessionState } from '@mcp-inspector/api';
import { describeTarget, MASK, type Target } from '@mcp-inspector/target';
import { Plug } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { fillForm } from '../catalog/item-call.ts';
import { logSide } from '../log/log-state.ts';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { runInView } from '../result/result-pane.tsx';
import { findItem, goToItem, Item } from '../state/catalog.ts';
import { navigate } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { type Blank, blanksOf, filledIn } from './blanks.ts';

type Run = NonNullable<EntryDetail['run']>;

/** For a tap or a recording: shows all that our own connection to its server would start, and starts it on a click. */
export default function ConnectBar(): ReactElement | null {
  const session = useSession();
  const target = useQuery('recordings/target', { session: session.id });
  const run = useRunInFocus(session.id);
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const [isOpen, setOpen] = useState(false);
  const [attempt, error] = useAttempt();
  if (!target) return null;
  const blanks = blanksOf(target);
  const named = Object.entries((target.type === 'command' ? target.env : target.headers) ?? {});
  const known = named.filter(([, value]) => !value.includes(MASK)).sort();
  // A file may be a stranger's, and a variable can change what a command runs.
  const needsALook = blanks.length > 0 || (session.source === 'file' && known.length > 0);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (needsALook && !isOpen) setOpen(true);
    else void attempt(() => connect(session, target as Target, secrets, run));
  }

  return (
    <form aria-label="Our own connection" onSubmit={submit} className="shrink-0 border-b bg-panel text-sm">
      <div className="flex items-start gap-3 py-1 pr-1.5 pl-3">
        <p className="wrap-anywhere min-w-0 flex-1 py-1 font-mono">
          {describeTarget(target)}
          {target.type === 'command' && target.cwd && <span className="text-muted"> in {target.cwd}</span>}
        </p>
        {named.length > 0 && (
          <Button look="quiet" className="mt-0.5" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {plural(named.length, target.type === 'command' ? 'variable' : 'header')}
          </Button>
        )}
        {run && (
          <span className="max-w-48 truncate py-1 text-muted">
            with this call of <span className="font-mono">{run.item}</span>
          </span>
        )}
        <Button type="submit" look={isOpen ? 'primary' : 'plain'} icon={Plug}>
          Connect to this server{needsALook && !isOpen && '…'}
        </Button>
      </div>
      {isOpen && (
        <div tabIndex={0} className="max-h-[30vh] space-y-2 overflow-auto px-3 pb-2">
          {blanks.length > 0 && <BlankFields blanks={blanks} secrets={secrets} onChange={setSecrets} />}
          <p className="wrap-anywhere whitespace-pre-wrap font-mono text-muted empty:hidden">
            {known.map((pair) => pair.join(target.type === 'command' ? '=' : ': ')).join('\n')}
          </p>
        </div>
      )}
      {error && <Notice tone="error">{error}</Notice>}
    </form>
  );
}

interface BlankFieldsProps {
  blanks: Blank[];
  secrets: Record<string, string>;
  onChange(secrets: Record<string, string>): void;
}

function BlankFields({ blanks, secrets, onChange }: BlankFieldsProps): ReactElement {
  return (
    <div className="grid grid-cols-[fit-content(40%)_20rem_minmax(0,1fr)] items-center gap-x-3 gap-y-1">
      <p className="col-span-3">The log does not have these secrets. Enter those that the server needs.</p>
      {blanks.map(({ label, around, isRequired }) => (
        <label key={label} className="contents">
          <span className="wrap-anywhere font-mono">{label}</span>
          <input
            type="password"
            autoComplete="off"
            className="control"
            required={isRequired}
            placeholder={isRequired ? undefined : 'left out'}
            value={secrets[label] ?? ''}
            onChange={({ target }) => onChange({ ...secrets, [label]: target.value })}
          />
          <span className="wrap-anywhere font-mono text-muted">{around}</span>
        </label>
      ))}
    </div>
  );
}

/** The call of the entry that is selected in the log, or else the one whose result is in view. */
function useRunInFocus(session: string): Run | undefined {
  const [side, shown] = [useStore(logSide(session)), useStore(runInView)];
  const ofSelected = useQuery('log/entry', typeof side === 'number' ? { session, seq: side } : undefined)?.run;
  const ofShown = useQuery('log/entry', shown === undefined ? undefined : { session, seq: shown })?.run;
  return ofSelected ?? ofShown;
}

async function connect(from: SessionState, target: Target, secrets: Record<string, string>, run?: Run): Promise<void> {
  const call = run && (await ask('runs/request', { session: from.id, run: run.seq }));
  const filled = filledIn(target, ({ label }) => secrets[label] ?? '');
  const secretValues = Object.values(secrets).filter(Boolean);
  const session = await ask('sessions/connect', { server: { target: filled, secretValues } });
  if (!call) return navigate({ session });
  const { method, subject } = call;
  const kind = ({ 'tools/call': 'tools', 'prompts/get': 'prompts', 'resources/read': 'resources' } as const)[method];
  if (kind !== 'resources') {
    const unlisted = new Item({ kind, key: subject, name: undefined, description: undefined });
    fillForm(session, (await findItem(from, kind, subject)) ?? unlisted, call);
  }
  goToItem(session, kind, subject);
}
