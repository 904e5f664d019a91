import type { ItemChange } from '@mcp-inspector/changes';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../proxy/use-query.ts';
import { goToItem } from '../state/catalog.ts';
import { useRemembered } from '../state/remembered.ts';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';

const MOST_SHOWN = 100;

/** What the latest restart changed in the server's lists, breaking changes first. */
export function CatalogChanges(): ReactElement | null {
  const { id: session, start, logPath } = useSession();
  const changes = useQuery('edits/changes', { session }) ?? [];
  const [dismissed, dismiss] = useRemembered<number | undefined>(`${logPath} changes dismissed`, undefined);
  if (changes.length === 0 || dismissed === start) return null;
  const sorted = changes.toSorted((a, b) => Number(b.breaking) - Number(a.breaking));
  return (
    <section
      aria-label="Changes"
      className="flex shrink-0 items-start gap-3 border-b bg-panel py-1 pr-1.5 pl-3 text-sm"
    >
      <h2 className="py-0.5 font-medium">Since the restart</h2>
      <ul tabIndex={0} className="max-h-24 min-w-0 flex-1 overflow-auto">
        {sorted.slice(0, MOST_SHOWN).map((change) => (
          <Change
            key={`${change.kind} ${change.key}`}
            change={change}
            onOpen={() => goToItem(session, change.kind, change.key)}
          />
        ))}
        {changes.length > MOST_SHOWN && (
          <li className="text-muted">and {plural(changes.length - MOST_SHOWN, 'more change')}</li>
        )}
      </ul>
      <IconButton icon={X} label="Dismiss the changes" onClick={() => dismiss(start)} />
    </section>
  );
}

function Change({
  change: { kind, key, type, breaking, details },
  onOpen,
}: {
  change: ItemChange;
  onOpen(): void;
}): ReactElement {
  return (
    <li className="flex items-baseline gap-2 py-0.5">
      <span className="shrink-0 text-muted">
        {type} {kind.slice(0, -1)}
      </span>
      <button
        type="button"
        disabled={type === 'removed'}
        className="max-w-80 shrink-0 truncate font-mono enabled:cursor-pointer enabled:hover:underline"
        onClick={onOpen}
      >
        {key}
      </button>
      {breaking && <Badge tone="warning">breaking</Badge>}
      {type === 'altered' && (
        <span className="wrap-anywhere text-muted">{details.map(({ message }) => message).join(' · ')}</span>
      )}
    </li>
  );
}
