import { isFailure, type Row, withoutColour } from '@mcp-inspector/log';
import { memo, type ReactElement } from 'react';
import { formatDuration, formatTime } from '../ui/format.ts';
import { TONES } from '../ui/notice.tsx';
import { Elapsed, STATUS_LOOKS } from '../ui/status.tsx';

export const ROW_HEIGHT = 24;

/** The bar's scale is logarithmic, and full at this duration. */
const FULL_BAR_MS = 60_000;

interface LogRowProps {
  id: string;
  position: number;
  row: Row;
  selected: boolean;
  /** Whether a pending request is still running, and not merely where a recording ends. */
  isLive: boolean;
  /** Times are counted from this moment, if it is given. */
  timeZero?: number;
  onSelect(seq: number): void;
}

function titleColour({ kind, status, level }: Row): string {
  if (isFailure(status) || kind === 'damaged' || (kind === 'note' && level === 'error')) return 'text-danger';
  if (kind === 'stray' || kind === 'invalid' || (kind === 'note' && level === 'warning')) return 'text-warning';
  return kind === 'request' || kind === 'notification' || kind === 'response' ? '' : 'text-muted';
}
export const LogRow = memo(
  function LogRow({ id, position, row, selected, isLive, timeZero, onSelect }: LogRowProps): ReactElement {
    const { kind, dir, status, durationMs, finding, httpStatus } = row;
    const Mark = finding && finding !== 'info' && TONES[finding].icon;
    const isStream = row.title === 'subscriptions/listen' && status === 'pending';
    const isDivider = kind === 'process' && row.title !== 'ended';
    const failed = isFailure(status);
    return (
      <div
        id={id}
        role="row"
        aria-rowindex={position + 1}
        aria-selected={selected}
        onClick={() => onSelect(row.seq)}
        className={`flex h-6 cursor-default items-center gap-2 whitespace-pre px-3 font-mono text-sm hover:bg-hover aria-selected:bg-selected ${isDivider ? 'border-control border-t bg-panel' : ''}`}
      >
        <span
          role="gridcell"
          className={`shrink-0 text-muted text-xs ${timeZero === undefined ? '@max-md:hidden' : 'w-16 text-right'}`}
        >
          {timeZero === undefined ? formatTime(row.time) : `+${formatDuration(Math.max(0, row.time - timeZero))}`}
        </span>
        <span role="gridcell" className="min-w-0 flex-1 overflow-hidden text-ellipsis">
          <span className={dir === 'out' ? 'text-accent' : 'text-muted'}>
            {dir === 'out' ? '→' : dir === 'in' ? '←' : '·'}{' '}
          </span>
          <span className={titleColour(row)}>{row.title}</span>
          {row.subject && <span className="font-semibold"> {row.subject}</span>}
          {kind === 'notification' && row.level && <span className="text-literal"> {row.level}</span>}
          <span
            className={kind === 'stderr' || kind === 'stray' || kind === 'note' ? '' : 'text-muted'}
          >{`  ${withoutColour(row.preview).replaceAll('\n', ' ')}`}</span>
        </span>
        <span role="gridcell" className="flex shrink-0 items-center gap-2 font-sans text-muted text-xs tabular-nums">
          {row.probe && 'our probe'}
          {Mark && (
            <Mark size={12} role="img" aria-label={`has a finding: ${finding}`} className={TONES[finding].text} />
          )}
          {httpStatus && <span className={httpStatus >= 400 && failed ? 'text-danger' : ''}>HTTP {httpStatus}</span>}
          {status && !(kind === 'http' && httpStatus) && (
            <span className={failed ? 'text-danger' : ''}>{isStream ? 'open' : STATUS_LOOKS[status].label}</span>
          )}
          {status && kind !== 'process' && (
            <>
              <span className="min-w-12 text-right">
                {durationMs === undefined
                  ? status === 'pending' && isLive && !isStream && <Elapsed since={row.time} />
                  : formatDuration(durationMs)}
              </span>
              <span className="@max-xl:hidden h-1.5 w-14">
                {durationMs !== undefined && (
                  <span
                    className={`block h-full rounded-xs ${failed ? 'bg-danger' : 'bg-accent'} opacity-60`}
                    style={{
                      width: `${Math.min(100, 3 + (97 * Math.log1p(Math.max(0, durationMs))) / Math.log1p(FULL_BAR_MS))}%`,
                    }}
                  />
                )}
              </span>
            </>
          )}
        </span>
      </div>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
