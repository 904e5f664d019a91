import type { ListedServer } from '@mcp-inspector/api';
import { Pencil, Share, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { exporting } from '../export/exporting.tsx';
import { ask } from '../proxy/link.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { editInForm } from './connect-form.tsx';
import { ProblemList } from './problem-list.tsx';
import { useConnect } from './use-connect.tsx';

interface ServerRowProps {
  server: ListedServer & { folder?: string };
  asHost?: boolean;
  /** Given for a saved server, which alone can be changed and removed. */
  onRemoved?(): void;
}

export function ServerRow({ server, asHost, onRemoved }: ServerRowProps): ReactElement {
  const { id, name, runs, folder, headersHelper, sets, reads, disabled, shadowed, problems, differences } = server;
  const { connect, attempt, feedback } = useConnect();
  const [confirming, setConfirming] = useState(false);
  const usable = runs !== undefined;
  const edit = async (): Promise<void> => editInForm(await ask('servers/draft', { id }), onRemoved && name);
  const remove = (): Promise<void> => ask('servers/remove', { name }).then(onRemoved);
  const told = asHost ? differences.filter((text) => !problems.some(({ message }) => message === text)) : [];
  const asides = [
    folder && `in ${folder}`,
    sets.length > 0 && `sets ${sets.join(', ')}`,
    reads.length > 0 && `reads ${reads.join(', ')}`,
    headersHelper && `headers from ${headersHelper}`,
  ];
  return (
    <li aria-label={name}>
      <div className={`relative flex items-start gap-3 pr-2 pl-4 ${usable ? 'hover:bg-hover' : ''}`}>
        <button
          type="button"
          aria-label={`Connect to ${name}`}
          aria-describedby={`runs-${id}`}
          disabled={!usable}
          onClick={() => attempt(() => connect({ id, asHost }))}
          className={`wrap-anywhere w-32 shrink-0 py-1 text-left font-medium font-mono text-sm after:absolute after:inset-0 enabled:cursor-pointer ${usable && !shadowed ? 'text-accent' : 'text-muted'}`}
        >
          {name}
        </button>
        <div id={`runs-${id}`} className="wrap-anywhere min-w-0 flex-1 py-1 font-mono text-sm">
          {runs ?? <span className="font-sans text-muted">can't be started</span>} {disabled && <Badge>disabled</Badge>}{' '}
          {shadowed && <Badge tone="warning">shadowed</Badge>}
          {asides.some(Boolean) && <p className="text-muted text-xs">{asides.filter(Boolean).join(' · ')}</p>}
        </div>
        <span className="relative flex pt-px">
          {onRemoved &&
            (confirming ? (
              <Button
                look="quiet"
                autoFocus
                className="text-danger!"
                onBlur={() => setConfirming(false)}
                onClick={() => attempt(remove)}
              >
                Remove it
              </Button>
            ) : (
              <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => setConfirming(true)} />
            ))}
          <IconButton
            icon={Pencil}
            disabled={!usable}
            label={onRemoved ? `Edit ${name}` : `Edit a copy of ${name}`}
            onClick={() => attempt(edit)}
          />
          <IconButton icon={Share} disabled={!usable} label={`Export ${name}`} onClick={() => exporting.set({ id })} />
        </span>
      </div>
      {problems.length + told.length > 0 && (
        <div className="space-y-0.5 pr-4 pb-1.5 pl-39">
          <ProblemList problems={problems} failed={!usable} />
          {told.map((text) => (
            <p key={text} className="wrap-anywhere text-muted text-sm">
              {text}
            </p>
          ))}
        </div>
      )}
      {feedback}
    </li>
  );
}
