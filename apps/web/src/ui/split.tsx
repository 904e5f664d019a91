import { type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { useRemembered } from '../state/remembered.ts';

const KEY_STEP = 2;
const [LEAST, MOST] = [10, 90];

interface SplitProps {
  /** Names the divider, and its remembered place. */
  name: string;
  direction: 'row' | 'column';
  /** The first pane's share, in percent. */
  initial: number;
  first: ReactNode;
  /** Without it, the first pane fills all. */
  second: ReactNode;
}

/** Two panes with a divider that the mouse and the arrow keys move. */
export function Split({ name, direction, initial, first, second }: SplitProps): ReactElement {
  const [share, setShare] = useRemembered(`split ${name}`, initial);
  const frame = useRef<HTMLDivElement>(null);
  const isRow = direction === 'row';
  const moveTo = (percent: number): void => setShare(Math.min(MOST, Math.max(LEAST, percent)));

  function drag(event: PointerEvent): void {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    moveTo(100 * (isRow ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  }

  function step({ key }: KeyboardEvent): void {
    const sign = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (sign) moveTo(share + sign * KEY_STEP);
  }

  const pane = 'flex min-h-0 min-w-0 flex-col overflow-hidden';
  return (
    <div ref={frame} className={`flex min-h-0 min-w-0 flex-1 ${isRow ? '' : 'flex-col'}`}>
      <div className={pane} style={{ flex: second ? `0 0 ${share}%` : 1 }}>
        {first}
      </div>
      {second && (
        <>
          <div
            role="separator"
            tabIndex={0}
            aria-label={`Divider of ${name}`}
            aria-orientation={isRow ? 'vertical' : 'horizontal'}
            aria-valuenow={Math.round(share)}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={drag}
            onKeyDown={step}
            onDoubleClick={() => setShare(initial)}
            className={`relative z-10 shrink-0 touch-none select-none bg-line after:absolute hover:bg-accent focus-visible:outline-offset-0 ${isRow ? 'after:-inset-x-1 w-px cursor-col-resize after:inset-y-0' : 'after:-inset-y-1 h-px cursor-row-resize after:inset-x-0'}`}
          />
          <div className={`${pane} flex-1`}>{second}</div>
        </>
      )}
    </div>
  );
}
