import type { SessionState } from '@mcp-inspector/api';
import { type CatalogItem, type ListKind, toCatalogItem } from '@mcp-inspector/log';
import { useMemo } from 'react';
import { ask } from '../proxy/link.ts';
import { breather, parseBytes } from './json.ts';
import { navigate } from './route.ts';
import { useSession } from './session.ts';
import { useAsync } from './use-async.ts';

export const TAB_LISTS = { tools: ['tools'], resources: ['templates', 'resources'], prompts: ['prompts'] } as const;
export type CatalogTab = keyof typeof TAB_LISTS;

export interface Item extends CatalogItem {
  /** Tells it from every other, also from one of the same name or of none. */
  id: string;
  /** What its row starts with. */
  label: string;
  /** All that the filter looks at, in lower case. */
  searchText: string;
}

export const itemId = (kind: ListKind, key: string): string => `${kind}:${key}`;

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
    () => loaded.delete(name),
  );
  return items;
}

async function readList(session: string, kind: ListKind): Promise<Item[]> {
  const list = await parseBytes(await ask('catalog/read', { session, kind }));
  const breathe = breather();
  const seen = new Set<string>();
  const items: Item[] = [];
  for (const node of list.children) {
    const item = toCatalogItem(kind, node);
    const plainId = itemId(kind, item.key ?? '');
    const id = item.key === undefined || seen.has(plainId) ? `${plainId}#${node.key}` : plainId;
    seen.add(id);
    const label = item.name || item.key || `(entry ${node.key})`;
    items.push({
      ...item,
      id,
      label,
      searchText: `${label} ${item.key ?? ''} ${item.description ?? ''}`.toLowerCase(),
    });
    if (items.length % 256 === 0) await breathe();
  }
  return items;
}

/** The items of some lists, or undefined until they are first read. The old ones stay while new ones load. */
export function useItems(kinds: readonly ListKind[]): Item[] | undefined {
  const session = useSession();
  const versions = kinds.map((kind) => `${session.id} ${kind} ${versionOf(session, kind)}`).join();
  const { value } = useAsync(() => Promise.all(kinds.map((kind) => loadList(session, kind))), [versions]);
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
