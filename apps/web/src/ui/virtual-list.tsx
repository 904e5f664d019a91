import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

/** Browsers can't make an element much taller. Past this, a pixel of scrolling moves the rows further. */
const TALLEST_PX = 8_000_000;
const OVERSCAN = 4;

export interface Viewport {
  first: number;
  count: number;
  width: number;
  atEnd: boolean;
}

interface VirtualListProps extends Omit<ComponentProps<'div'>, 'children'> {
  count: number;
  rowHeight: number;
  renderRow(index: number): ReactNode;
  /** The row to scroll into view, whenever this changes. */
  reveal?: number;
  /** Stays at the end as rows are added. */
  pinned?: boolean;
  onViewport?(viewport: Viewport): void;
  /** Stands above the rows, and stays in view. It is one row high. */
  header?: ReactNode;
}

/** Any number of rows of one height, of which only those in view exist. Its cost doesn't depend on their number. */
export function VirtualList({
  count,
  rowHeight,
  renderRow,
  reveal,
  pinned,
  onViewport,
  header,
  className = '',
  ...rest
}: VirtualListProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [{ top, height }, setPlace] = useState({ top: 0, height: 480 });
  const fullPx = count * rowHeight;
  const shownPx = Math.min(fullPx, TALLEST_PX);
  const room = height - (header ? rowHeight : 0);
  const scale = fullPx > shownPx ? (fullPx - room) / (shownPx - room) : 1;
  const lastTop = Math.max(0, shownPx - room);
  const scrollTop = pinned ? lastTop : Math.min(top, lastTop);
  const first = Math.max(0, Math.floor((scrollTop * scale) / rowHeight) - OVERSCAN);
  const shown = Math.max(0, Math.min(count - first, Math.ceil(height / rowHeight) + 2 * OVERSCAN + 1));

  const measure = useRef(() => {});
  measure.current = () => {
    const element = frame.current;
    if (!element || element.clientHeight === 0) return;
    const { scrollTop, clientHeight, clientWidth, scrollHeight } = element;
    setPlace({ top: scrollTop, height: clientHeight });
    const atEnd = scrollHeight - scrollTop - clientHeight < rowHeight / 2;
    onViewport?.({
      first: Math.floor((scrollTop * scale) / rowHeight),
      count: Math.ceil(clientHeight / rowHeight),
      width: clientWidth,
      atEnd,
    });
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (frame.current?.dataset.pinned === 'true') frame.current.scrollTop = TALLEST_PX;
      measure.current();
    });
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (pinned && frame.current) frame.current.scrollTop = shownPx;
  }, [pinned, shownPx]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new row to reveal may move the view
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || reveal === undefined || reveal < 0) return;
    const [rowTop, viewTop] = [reveal * rowHeight, top * scale];
    if (rowTop < viewTop) element.scrollTop = rowTop / scale;
    else if (rowTop + rowHeight > viewTop + room)
      element.scrollTop = (rowTop + rowHeight - element.clientHeight) / scale;
  }, [reveal]);

  return (
    <div
      ref={frame}
      tabIndex={0}
      data-pinned={pinned}
      onScroll={() => measure.current()}
      className={`min-h-0 overflow-auto [overflow-anchor:none] ${className}`}
      {...rest}
    >
      {header && <div className="sticky top-0 z-1 w-max min-w-full">{header}</div>}
      <div className="relative overflow-y-clip" style={{ height: shownPx }}>
        <div className="absolute inset-x-0" style={{ top: scrollTop - scrollTop * scale + first * rowHeight }}>
          {Array.from({ length: shown }, (_, offset) => renderRow(first + offset))}
        </div>
      </div>
    </div>
  );
}

/** The row that an arrow, page or end key leads to. The key is then used up. */
export function rowAfterKey(event: KeyboardEvent, current: number, count: number): number | undefined {
  const next = {
    ArrowUp: current - 1,
    ArrowDown: current + 1,
    PageUp: current - 10,
    PageDown: current + 10,
    Home: 0,
    End: count - 1,
  }[event.key];
  if (next === undefined || count === 0) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, next));
}
