import { RefreshCw } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useId, useMemo } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useAction } from '../shell/actions.ts';
import { type CatalogTab, filterItems, type Item, itemId, TAB_LISTS } from '../state/catalog.ts';
import { useRemembered } from '../state/remembered.ts';
import { navigate } from '../state/route.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { IconButton } from '../ui/button.tsx';
import { formatDuration } from '../ui/format.ts';
import { Empty, Notice, TONES } from '../ui/notice.tsx';
import { rowAfterKey, VirtualList } from '../ui/virtual-list.tsx';

const ROW_HEIGHT = 44;
const LABELS = { tools: 'Tools', resources: 'Resources', prompts: 'Prompts' };

export function ItemList({
  tab,
  items,
  selected,
}: {
  tab: CatalogTab;
  items: readonly Item[];
  selected: Item | undefined;
}): ReactElement {
  const session = useSession();
  const id = useId();
  const [filter, setFilter] = useRemembered(`${session.id} ${tab} filter`, '');
  const shown = useMemo(() => filterItems(items, filter), [items, filter]);
  const position = useMemo(() => shown.indexOf(selected as Item), [shown, selected]);
  const findings = useQuery('findings/byItem', { session: session.id });
  const marks = useMemo(
    () => new Map(findings?.map(([kind, key, severity]) => [itemId(kind as Item['kind'], key), severity])),
    [findings],
  );
  const [attempt, error] = useAttempt();
  const lists = TAB_LISTS[tab].flatMap((kind) => session.lists[kind] ?? []);
  const cached = lists.find(({ ttlMs }) => ttlMs);
  const refresh = (): Promise<void> => attempt(() => ask('catalog/refresh', { session: session.id }));
  useAction('refresh', canSend(session) && refresh);
  useAction('filter', () => document.getElementById(id)?.focus());

  const select = (item: Item | undefined): void => item && navigate({ session: session.id, tab, item: item.id });

  function onKeyDown(event: KeyboardEvent): void {
    const inFilter = event.currentTarget.id === id;
    if (inFilter && event.key === 'Enter' && position < 0) select(shown[0]);
    else if (!inFilter || event.key.startsWith('Arrow'))
      select(shown[rowAfterKey(event, position, shown.length) ?? -1]);
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col bg-panel">
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1 pl-1.5">
        <input
          id={id}
          type="search"
          aria-label={`Filter ${tab}`}
          placeholder={`Filter ${tab}`}
          className="control min-h-6 flex-1 py-0"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          onKeyDown={onKeyDown}
        />
        {canSend(session) && <IconButton icon={RefreshCw} label="Refresh the lists" onClick={refresh} />}
      </div>
      {[error, ...lists.map(({ problem }) => problem)].map(
        (problem) =>
          problem && (
            <Notice key={problem} tone="error">
              {problem}
            </Notice>
          ),
      )}
      {shown.length === 0 && items.length > 0 && <Empty>Nothing matches the filter.</Empty>}
      <VirtualList
        role="listbox"
        aria-label={LABELS[tab]}
        aria-activedescendant={position < 0 ? undefined : `${id}-${position}`}
        hidden={shown.length === 0}
        className="flex-1"
        count={shown.length}
        rowHeight={ROW_HEIGHT}
        reveal={Math.max(0, position)}
        onKeyDown={onKeyDown}
        renderRow={(index) => {
          const item = shown[index] as Item;
          const severity = marks.get(itemId(item.kind, item.key ?? `#${item.position}`));
          const Mark = severity && TONES[severity].icon;
          const isResource = tab === 'resources';
          return (
            <div
              key={item.id}
              id={`${id}-${index}`}
              role="option"
              aria-selected={item === selected}
              aria-posinset={index + 1}
              aria-setsize={shown.length}
              onClick={() => select(item)}
              className="flex h-11 cursor-pointer flex-col justify-center border-transparent border-l-2 pr-2 pl-2.5 hover:bg-hover aria-selected:border-accent aria-selected:bg-selected"
            >
              <div className="flex items-center gap-1.5">
                <span className="truncate font-mono text-sm">{item.label.slice(0, 200)}</span>{' '}
                {item.kind === 'templates' && <span className="text-muted text-xs">template </span>}
                {Mark && (
                  <Mark
                    size={12}
                    role="img"
                    aria-label={`has a finding: ${severity}`}
                    className={`ml-auto shrink-0 ${TONES[severity].text}`}
                  />
                )}
              </div>
              <div className={`truncate text-muted text-xs ${isResource ? 'font-mono' : ''}`}>
                {(isResource ? item.key : item.description)?.slice(0, 200)}
              </div>
            </div>
          );
        }}
      />
      {cached?.ttlMs && (
        <p
          className="border-t px-3 py-1 text-muted text-xs"
          title="The inspector keeps no cache: Refresh and Run always ask the server."
        >
          Hosts may cache this for {formatDuration(cached.ttlMs)} ({cached.cacheScope})
        </p>
      )}
    </div>
  );
}
