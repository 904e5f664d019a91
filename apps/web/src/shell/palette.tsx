import type { SessionSummary } from '@mcp-inspector/api';
import { LIST_KINDS } from '@mcp-inspector/log';
import type { ReactElement } from 'react';
import { filterItems, useItems } from '../state/catalog.ts';
import { navigate } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import Picker, { type Pickable } from '../ui/picker.tsx';
import { ACTIONS, type ActionId, keysOf, offeredActions } from './actions.ts';
import { Keys } from './key-help.tsx';
import { tabsOf } from './tabs.tsx';

const MOST_ITEMS = 50;

/** Every item, action, tab and server, by a few typed letters. */
export default function Palette({ sessions, onClose }: { sessions: SessionSummary[]; onClose(): void }): ReactElement {
  const state = useSession();
  const session = state.id;
  const all = useItems(LIST_KINDS) ?? [];
  const others: Pickable[] = [
    // Tabs come first, so that a stray Enter runs and stops nothing.
    ...tabsOf(state).map(({ id, label }) => ({
      id: `tab ${id}`,
      label: `Go to ${label}`,
      aside: 'tab',
      choose: () => navigate({ session, tab: id }),
    })),
    ...(Object.keys(ACTIONS) as ActionId[])
      .filter((id) => id !== 'palette' && offeredActions.has(id))
      .map((id) => ({
        id,
        label: ACTIONS[id].label,
        aside: keysOf(id) && <Keys keys={keysOf(id) ?? ''} />,
        choose: () => offeredActions.get(id)?.(),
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

  function choicesFor(typed: string): Pickable[] {
    const words = typed.toLowerCase().split(/\s+/);
    const isNamed = ({ label }: Pickable): boolean => words.every((word) => label.toLowerCase().includes(word));
    const items = filterItems(all, typed)
      .slice(0, MOST_ITEMS)
      .map(({ id, kind, label }) => ({
        id,
        label,
        isName: true,
        aside: kind.slice(0, -1),
        choose: () => navigate({ session, tab: kind === 'templates' ? 'resources' : kind, item: id }),
      }));
    const named = items.filter((item) => typed && isNamed(item));
    return [...named, ...others.filter(isNamed), ...items.filter((item) => !named.includes(item))];
  }

  return <Picker label="Find any item or action" choicesFor={choicesFor} onClose={onClose} />;
}
