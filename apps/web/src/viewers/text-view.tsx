import { Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CopyButton, download } from '../ui/copy.tsx';
import { VirtualList } from '../ui/virtual-list.tsx';
import { type Match, useFind } from './find.tsx';
import { VIEWER_MAX_HEIGHT, ViewerBar, type ViewerProps } from './viewer-bar.tsx';

/** Longer text is cut into rows, and only those in view are drawn. */
const LONGEST_PLAIN = 20_000;
const ROW_HEIGHT = 18;
const CHARACTER_WIDTH = 7.25;
const PADDING = 24;

/** Text of any length, exactly as it is. */
export function TextView({ text, caption }: ViewerProps & { text: string }): ReactElement {
  if (text.length > LONGEST_PLAIN) return <LongText text={text} caption={caption} />;
  return (
    <div>
      <ViewerBar caption={caption}>
        <CopyButton label="Copy text" text={() => text} />
      </ViewerBar>
      <pre className="wrap-anywhere whitespace-pre-wrap px-3 pb-2 font-mono text-sm">
        {text || <span className="font-sans text-muted">(empty text)</span>}
      </pre>
    </div>
  );
}

function LongText({ text, caption }: ViewerProps & { text: string }): ReactElement {
  const [columns, setColumns] = useState(80);
  const starts = useMemo(() => rowStarts(text, columns), [text, columns]);
  const [findBox, match] = useFind(text);
  return (
    <div>
      <ViewerBar caption={caption}>
        {findBox}
        <CopyButton label="Copy text" text={() => text} />
        <IconButton icon={Download} label="Save text" onClick={() => download('text.txt', text)} />
      </ViewerBar>
      <VirtualList
        count={starts.length}
        rowHeight={ROW_HEIGHT}
        reveal={match && starts.findLastIndex((start) => start <= match.start)}
        onViewport={({ width }) => setColumns(Math.max(20, Math.floor((width - PADDING) / CHARACTER_WIDTH)))}
        style={{ maxHeight: VIEWER_MAX_HEIGHT }}
        className="font-mono text-sm"
        renderRow={(row) => (
          <div key={row} className="h-[18px] whitespace-pre px-3">
            <Highlighted text={text} start={starts[row] as number} end={starts[row + 1] ?? text.length} match={match} />
          </div>
        )}
      />
    </div>
  );
}

/** The list shows the row, but the list itself may be partly out of view. */
const bringIntoView = (mark: HTMLElement | null): void => void mark?.scrollIntoView({ block: 'nearest' });

function Highlighted({ text, start, end, match }: Match & { text: string; match: Match | undefined }): ReactElement {
  if (!match || match.end <= start || match.start >= end) return <>{text.slice(start, end)}</>;
  const [from, to] = [Math.max(start, match.start), Math.min(end, match.end)];
  return (
    <>
      {text.slice(start, from)}
      <mark key={match.start} ref={bringIntoView} className="bg-accent text-on-accent">
        {text.slice(from, to)}
      </mark>
      {text.slice(to, end)}
    </>
  );
}

/** Where each row starts: after a newline, or where a line outgrows the width. */
function rowStarts(text: string, columns: number): number[] {
  const starts: number[] = [];
  for (let start = 0, lineEnd = -1; start < text.length; ) {
    if (lineEnd < start) lineEnd = text.indexOf('\n', start) + 1 || text.length;
    starts.push(start);
    const cut = start + columns;
    const splitsPair = (text.charCodeAt(cut) & 0xfc00) === 0xdc00;
    start = cut + 1 >= lineEnd ? lineEnd : cut + Number(splitsPair);
    if (start === lineEnd) lineEnd = -1;
  }
  return starts;
}
