import { type ReactElement, useMemo } from 'react';
import { LoggedCall } from '../recordings/logged-call.tsx';
import { ResultPane } from '../result/result-pane.tsx';
import { CurrentFailure } from '../server/post-mortem.tsx';
import { Starting } from '../server/starting.tsx';
import { type CatalogTab, Item, itemId, TAB_LISTS, useItems } from '../state/catalog.ts';
import { route } from '../state/route.ts';
import { canSend, useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { Scroll } from '../ui/facts.tsx';
import { Empty } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { ItemList } from './item-list.tsx';
import { ItemPane } from './item-pane.tsx';

/** A resource that a link leads to need not be in the list. */
function unlistedResource(id: string | undefined): Item | undefined {
  const prefix = itemId('resources', '');
  if (!id?.startsWith(prefix)) return undefined;
  const uri = id.slice(prefix.length);
  const description = "This URI is not in the server's list.";
  return new Item({ kind: 'resources', key: uri, name: undefined, description }, JSON.stringify({ uri }));
}

/** A list, the form of its selected item, and that item's result. */
export function CatalogView({ tab }: { tab: CatalogTab }): ReactElement | null {
  const session = useSession();
  const items = useItems(TAB_LISTS[tab]);
  const wanted = useStore(route).item;
  const selected = useMemo(
    () => items?.find(({ id }) => id === wanted) ?? unlistedResource(wanted) ?? items?.[0],
    [items, wanted],
  );
  const isListed = TAB_LISTS[tab].some((kind) => session.lists[kind]);

  if (!selected && session.failure) {
    return (
      <Scroll>
        <div className="mx-auto max-w-4xl">
          <CurrentFailure />
        </div>
      </Scroll>
    );
  }
  if (!selected && session.phase === 'starting') return <Starting />;
  if (!items) return null;
  const form = selected && (
    <Split
      key={selected.id}
      name="form and result"
      direction="row"
      initial={48}
      first={canSend(session) ? <ItemPane item={selected} /> : <LoggedCall item={selected} />}
      second={<ResultPane item={selected} />}
    />
  );
  return (
    <Split
      name="list and form"
      direction="row"
      initial={21}
      first={<ItemList tab={tab} items={items} selected={selected} />}
      second={form ?? <Empty>{whyEmpty(tab, isListed)}</Empty>}
    />
  );

  function whyEmpty(name: string, listed: boolean): string {
    if (listed) return `The server lists no ${name}.`;
    if (session.source !== 'connection') return `The client in this log has not listed ${name}.`;
    if (session.phase === 'stopped') return 'The server is stopped. Restart brings it back.';
    return session.capabilities.includes(name)
      ? `Listing ${name}…`
      : `The server does not declare the ${name} capability, so it has none to list.`;
  }
}
