import type { RowWindow } from '@mcp-inspector/api';
import { ArrowDown } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { useAsync } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/notice.tsx';
import { rowAfterKey, type Viewport, VirtualList } from '../ui/virtual-list.tsx';
import { LogRow, ROW_HEIGHT } from './log-row.tsx';

/** Rows are asked for in steps of this many, with a step to spare on each side. */
const STEP = 20;

interface LogListProps {
  label: string;
  filter: string;
  from: number;
  selected?: number;
  timeZero?: number;
  onSelect(seq: number): void;
  onWindow?(window: RowWindow | undefined): void;
}

/** The rows of the log that pass a filter. The proxy filters, and sends only those in view. It follows the tail. */
export function LogList({ label, filter, from, selected, timeZero, onSelect, onWindow }: LogListProps): ReactElement {
  const { id: session, phase } = useSession();
  const id = useId();
  const [viewport, setViewport] = useState({ first: 0, count: STEP });
  const [first, count] = [Math.floor(viewport.first / STEP) * STEP, Math.ceil(viewport.count / STEP) * STEP];
  const reading = useRef<{ wasFollowing?: boolean; isInView?: boolean }>({});
  const [follows, setFollows] = useState(phase !== 'recorded');
  const offset = follows ? 'tail' : Math.max(0, first - STEP);
  const window = useQuery(
    'log/rows',
    { session, filter, from, offset, limit: count + (follows ? STEP / 2 : 3 * STEP) },
    { keep: true },
  );
  const { rows = [], matched = 0, searching } = window ?? {};
  const rowAt = (position: number): (typeof rows)[number] | undefined => rows[position - (window?.offset ?? 0)];
  const { value: position } = useAsync(
    () => (selected === undefined ? undefined : ask('log/position', { session, filter, from, seq: selected })),
    [session, filter, from, selected],
  );

  if (selected !== undefined)
    reading.current.isInView =
      position === undefined || (position >= viewport.first && position <= viewport.first + viewport.count);

  useEffect(() => onWindow?.(window), [window, onWindow]);
  // Reading an entry is a reason to stay where it is. Closing it follows again, unless it was scrolled away.
  // That must be settled before the list measures its new width, which would undo it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new selection may change this
  useLayoutEffect(() => {
    if (selected === undefined) {
      if (reading.current.wasFollowing && reading.current.isInView) setFollows(true);
      reading.current = {};
    } else if (follows) {
      reading.current.wasFollowing = true;
      setFollows(false);
    }
  }, [selected]);

  function onViewport(next: Viewport): void {
    if (next.first !== viewport.first || next.count !== viewport.count) setViewport(next);
    if (!next.atEnd || selected === undefined) setFollows(next.atEnd && phase !== 'recorded');
  }

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    const inWindow = rows.findIndex(({ seq }) => seq === selected);
    const next = rowAfterKey(event, inWindow < 0 ? (position ?? matched) : inWindow + (window?.offset ?? 0), matched);
    const row =
      next === undefined
        ? undefined
        : (rowAt(next) ?? (await ask('log/rows', { session, filter, from, offset: next, limit: 1 })).rows[0]);
    if (row) onSelect(row.seq);
  }

  return (
    <div className="@container relative flex min-h-0 flex-1 flex-col">
      {window && matched === 0 && (
        <Empty>
          {searching ? 'Searching…' : filter ? 'No entry matches the filter.' : 'New entries will appear here.'}
        </Empty>
      )}
      <VirtualList
        role="grid"
        aria-label={label}
        aria-rowcount={matched}
        aria-activedescendant={rows.some(({ seq }) => seq === selected) ? `${id}-${selected}` : undefined}
        hidden={matched === 0}
        className="flex-1"
        count={matched}
        rowHeight={ROW_HEIGHT}
        pinned={follows}
        reveal={position}
        onViewport={onViewport}
        onKeyDown={onKeyDown}
        renderRow={(index) => {
          const row = rowAt(index);
          if (!row) return <div key={`gap ${index}`} className="h-6" />;
          return (
            <LogRow
              key={row.seq}
              id={`${id}-${row.seq}`}
              position={index}
              row={row}
              selected={row.seq === selected}
              isLive={phase !== 'recorded'}
              timeZero={timeZero}
              onSelect={onSelect}
            />
          );
        }}
      />
      {!follows && viewport.first + viewport.count + 1 < matched && (
        <Button icon={ArrowDown} className="absolute! right-5 bottom-2 shadow" onClick={() => setFollows(true)}>
          Latest
        </Button>
      )}
    </div>
  );
}
