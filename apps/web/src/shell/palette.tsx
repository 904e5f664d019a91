import type { SessionSummary } from '@mcp-inspector/api';
import { LIST_KINDS } from '@mcp-inspector/log';
import { Command } from 'cmdk';
import { type ReactElement, type ReactNode, useState } from 'react';
import { filterItems, useItems } from '../state/catalog.ts';
import { navigate } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ACTIONS, keysOf, offeredActions } from './actions.ts';
import { Keys } from './key-help.tsx';
import { tabsOf } from './tabs.tsx';

const MOST_ITEMS = 50;

interface Choice {
  id: string;
  label: string;
  isName?: boolean;
  aside: ReactNode;
  choose(): void;
}

/** Every item, action, tab and server, by a few typed letters. */
export default function Palette({ sessions, onClose }: { sessions: SessionSummary[]; onClose(): void }): ReactElement {
  const state = useSession();
  const session = state.id;
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const items = filterItems(useItems(LIST_KINDS) ?? [], typed)
    .slice(0, MOST_ITEMS)
    .map(
      ({ id, kind, label }): Choice => ({
        id,
        label,
        isName: true,
        aside: kind.slice(0, -1),
        choose: () => navigate({ session, tab: kind === 'templates' ? 'resources' : kind, item: id }),
      }),
    );
  const others: Choice[] = [
    ...[...offeredActions]
      .filter(([id]) => id !== 'palette')
      .map(([id, choose]) => ({
        id,
        label: ACTIONS[id].label,
        aside: keysOf(id) && <Keys keys={keysOf(id) ?? ''} />,
        choose,
      })),
    ...tabsOf(state).map(({ id, label }) => ({
      id: `tab ${id}`,
      label: `Go to ${label}`,
      aside: 'tab',
      choose: () => navigate({ session, tab: id }),
    })),
    ...sessions
      .filter(({ id }) => id !== session)
      .map(({ id, name }) => ({
        id: `server ${id}`,
        label: `Switch to ${name}`,
        aside: 'server',
        choose: () => navigate({ session: id }),
      })),
  ];
  const actions = others.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const named = items.filter(({ label }) => typed && words.every((word) => label.toLowerCase().includes(word)));
  const choices = [...named, ...actions, ...items.filter((item) => !named.includes(item))];

  return (
    <Dialog label="Palette" onClose={onClose}>
      <Command
        label="Find any item or action"
        shouldFilter={false}
        vimBindings={false}
        className="flex min-h-0 flex-col"
      >
        <Command.Input
          value={typed}
          onValueChange={setTyped}
          placeholder="Find a tool, resource, prompt or action"
          className="h-10 shrink-0 border-b px-3 outline-none"
        />
        <Command.List className="overflow-auto py-1" tabIndex={0}>
          <Command.Empty className="px-3 py-2 text-muted text-sm">Nothing matches.</Command.Empty>
          {choices.map(({ id, label, isName, aside, choose }) => (
            <Command.Item
              key={id}
              value={id}
              className="flex h-7 cursor-pointer items-center justify-between gap-3 px-3 text-sm aria-selected:bg-selected"
              onSelect={() => {
                onClose();
                // An action may move the focus, which it can only once the dialog is gone.
                setTimeout(choose);
              }}
            >
              <span className={`truncate ${isName ? 'font-mono' : ''}`}>{label}</span>
              <span className="shrink-0 text-muted text-xs">{aside}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
