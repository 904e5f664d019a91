import type { TestRow } from '@mcp-inspector/api';
import { Check, Circle, CircleX, LoaderCircle } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { navigate } from '../state/route.ts';
import { formatDuration } from '../ui/format.ts';
import { rowAfterKey, VirtualList } from '../ui/virtual-list.tsx';
import { useSuitePlace } from './suite-path.ts';

const ROW_HEIGHT = 28;
/** More rows than any screen shows. The page in view is fetched with both its neighbours. */
const PAGE = 100;
const MARKS = {
  passed: { icon: Check, look: 'text-success' },
  failed: { icon: CircleX, look: 'text-danger' },
  running: { icon: LoaderCircle, look: 'animate-spin text-accent' },
  'not run': { icon: Circle, look: 'text-control' },
};

export function TestList({ count, selected }: { count: number; selected: TestRow }): ReactElement {
  const [place] = useSuitePlace();
  const id = useId();
  const [from, setFrom] = useState(0);
  const rows = useQuery('suite/rows', { ...place, from, limit: 3 * PAGE }, { keep: true });
  const { position } = selected;
  const select = (test: TestRow | undefined): void =>
    test && navigate({ session: place.session, tab: 'tests', item: test.id });

  async function selectAt(wanted: number | undefined): Promise<void> {
    if (wanted !== undefined) select((await ask('suite/rows', { ...place, from: wanted, limit: 1 }))[0]);
  }

  return (
    <VirtualList
      role="listbox"
      aria-label="Saved calls"
      aria-activedescendant={`${id}-${position}`}
      className="flex-1 bg-panel"
      count={count}
      rowHeight={ROW_HEIGHT}
      reveal={position}
      onViewport={({ first }) => setFrom(Math.max(0, Math.floor(first / PAGE) - 1) * PAGE)}
      onKeyDown={(event) => selectAt(rowAfterKey(event, position, count))}
      renderRow={(index) => {
        const test = rows?.find((row) => row.position === index);
        if (!test) return <div key={index} className="h-7" />;
        const status = test.status ?? 'not run';
        const { icon: Mark, look } = MARKS[status];
        return (
          <div
            key={test.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={test.id === selected.id}
            aria-posinset={index + 1}
            aria-setsize={count}
            onClick={() => select(test)}
            className="flex h-7 cursor-pointer items-center gap-2 border-transparent border-l-2 pr-2 pl-2.5 hover:bg-hover aria-selected:border-accent aria-selected:bg-selected"
          >
            <Mark size={13} role="img" aria-label={status} className={`shrink-0 ${look}`} />
            <span className="flex-1 truncate font-mono text-sm">{test.name.slice(0, 200)}</span>{' '}
            {test.durationMs !== undefined && (
              <span className="shrink-0 text-muted text-xs">{formatDuration(test.durationMs)}</span>
            )}
          </div>
        );
      }}
    />
  );
}
