import type { TestRow } from '@mcp-inspector/api';
import { Check, Circle, CircleX, LoaderCircle } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { navigate } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import { formatDuration } from '../ui/format.ts';
import { rowAfterKey, VirtualList } from '../ui/virtual-list.tsx';

const ROW_HEIGHT = 28;
const MARKS = {
  passed: { icon: Check, look: 'text-success' },
  failed: { icon: CircleX, look: 'text-danger' },
  running: { icon: LoaderCircle, look: 'animate-spin text-accent' },
  'not run': { icon: Circle, look: 'text-control' },
};

export function TestList({ tests, selected }: { tests: readonly TestRow[]; selected: TestRow }): ReactElement {
  const { id: session } = useSession();
  const id = useId();
  const position = tests.indexOf(selected);
  const select = (test: TestRow | undefined): void => test && navigate({ session, tab: 'tests', item: test.id });
  return (
    <VirtualList
      role="listbox"
      aria-label="Saved calls"
      aria-activedescendant={`${id}-${position}`}
      className="flex-1 bg-panel"
      count={tests.length}
      rowHeight={ROW_HEIGHT}
      reveal={position}
      onKeyDown={(event) => select(tests[rowAfterKey(event, position, tests.length) ?? -1])}
      renderRow={(index) => {
        const test = tests[index] as TestRow;
        const status = test.status ?? 'not run';
        const { icon: Mark, look } = MARKS[status];
        return (
          <div
            key={test.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={test === selected}
            aria-posinset={index + 1}
            aria-setsize={tests.length}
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
