import { remembered } from './remembered.ts';
import { Store } from './store.ts';

/** What the URL says: `#/SESSION/TAB/ITEM`. */
export interface Route {
  /** A session's id, or `START`. Without it, the first session shows. */
  session?: string;
  tab?: string;
  item?: string;
}

export const START = 'new';

function fromLocation(): Route {
  const [session, tab, item] = location.hash.startsWith('#/') ? location.hash.slice(2).split('/') : [];
  return {
    session: session || undefined,
    tab,
    item: item && (new URLSearchParams(`item=${item}`).get('item') ?? undefined),
  };
}

export const route = new Store(fromLocation());

addEventListener('popstate', () => route.set(fromLocation()));

/** Goes to a session's tab and item. What is left out is as it was when last seen. */
export function navigate({ session, tab, item }: Route & { session: string }): void {
  const lastTab = remembered<string | undefined>(`${session} tab`, undefined);
  if (tab) lastTab.set(tab);
  const lastItem = remembered<string | undefined>(`${session} ${lastTab.get()} item`, undefined);
  if (item) lastItem.set(item);
  const next = { session, tab: lastTab.get(), item: lastItem.get() };
  const encodedItem =
    next.item && new URLSearchParams({ item: next.item }).toString().slice('item='.length).replaceAll('%3A', ':');
  const hash = `#/${[session, next.tab, next.tab && encodedItem].filter(Boolean).join('/')}`;
  // Moving through a list is not worth a step back for each row.
  if (session === route.get().session && next.tab === route.get().tab) history.replaceState(null, '', hash);
  else history.pushState(null, '', hash);
  route.set(next);
}
