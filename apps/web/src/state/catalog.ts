import type { CatalogIndex, SessionState } from '@mcp-inspector/api';
import type { ListKind } from '@mcp-inspector/log';
import { useMemo } from 'react';
import { ask, linkState } from '../proxy/link.ts';
import { Item, itemId } from './item.ts';
import { navigate } from './route.ts';
import { useSession } from './session.ts';
import { useAsync } from './use-async.ts';

export const TAB_LISTS = { tools: ['tools'], resources: ['templates', 'resources'], prompts: ['prompts'] } as const;
export type CatalogTab = keyof typeof TAB_LISTS;

export { Item, itemId };

export function goToItem(session: string, kind: ListKind, key: string): void {
  navigate({ session, tab: kind === 'templates' ? 'resources' : kind, item: itemId(kind, key) });
}

const loaded = new Map<string, { version: string; items: Promise<Item[]>; value?: Item[] }>();

const versionOf = ({ lists, logPath }: SessionState, kind: ListKind): string => `${logPath} ${lists[kind]?.seq}`;

function loadList(session: SessionState, kind: ListKind): Promise<Item[]> {
  const [name, version] = [`${session.id} ${kind}`, versionOf(session, kind)];
  const known = loaded.get(name);
  if (known?.version === version) return known.items;
  const items = session.lists[kind]?.count ? readList(session.id, kind) : Promise.resolve([]);
  const entry = { version, items, value: known?.value };
  loaded.set(name, entry);
  items.then(
    (value) => Object.assign(entry, { value }),
    // It is asked for again once the proxy is back, and not at every render meanwhile.
    () => {
      const stop = linkState.subscribe(() => {
        loaded.delete(name);
        stop();
      });
    },
  );
  return items;
}

async function readList(session: string, kind: ListKind): Promise<Item[]> {
  const text = new TextDecoder().decode(await ask('catalog/read', { session, kind }));
  let end = text.indexOf('\n') + 1;
  const index: CatalogIndex = JSON.parse(text.slice(0, end));
  const seen = new Set<string | null>();
  return index.map(([length, key, name, description], position) => {
    const isRepeat = seen.has(key);
    seen.add(key);
    end += length;
    const fields = { kind, key: key ?? undefined, name: name ?? undefined, description: description ?? undefined };
    return new Item(fields, text.slice(end - length, end), position, isRepeat);
  });
}

/** The items of some lists, or undefined until they are first read. The old ones stay while new ones load. */
export function useItems(kinds: readonly ListKind[]): Item[] | undefined {
  const session = useSession();
  const versions = kinds.map((kind) => `${session.id} ${kind} ${versionOf(session, kind)}`).join();
  // Asked for while rendering, so that they are on their way before the browser paints.
  const loading = kinds.map((kind) => loadList(session, kind));
  const { value } = useAsync(() => Promise.all(loading), [versions]);
  const lists = value ?? kinds.map((kind) => loaded.get(`${session.id} ${kind}`)?.value);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `lists` is a new array of the same lists
  return useMemo(() => (lists.includes(undefined as never) ? undefined : (lists as Item[][]).flat()), [...lists]);
}

/** Items that hold every word: first those that have them in their name. */
export function filterItems(items: readonly Item[], filter: string): readonly Item[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  const matching = items.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
  const inName = ({ searchText, label }: Item): boolean =>
    words.every((word) => searchText.indexOf(word) < label.length);
  return [...matching.filter(inName), ...matching.filter((item) => !inName(item))];
}

export async function findItem(session: SessionState, kind: ListKind, key: string): Promise<Item | undefined> {
  return (await loadList(session, kind)).find((item) => item.key === key);
}
