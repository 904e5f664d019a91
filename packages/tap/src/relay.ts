import type { Readable, Writable } from 'node:stream';
import type { Direction } from '@mcp-inspector/log';
import { messageReading, stderrReading } from '@mcp-inspector/transports';
import { type TapLog, TOO_LARGE_TO_RECORD } from './tap-log.ts';

/** Passes each chunk on, and only then records its lines. Returns what records a line that has not ended. */
export function relay(from: Readable, to: Writable, { emit }: TapLog, channel: Direction | 'stderr'): () => void {
  const { splitter, push, stallMs, onStall } =
    channel === 'stderr' ? stderrReading(emit) : messageReading(channel, emit, TOO_LARGE_TO_RECORD);
  const flush = (): void => splitter.flush();
  let stall: NodeJS.Timeout | undefined;
  const watchForStall = (): void => {
    clearTimeout(stall);
    // While the reader holds the stream up, the writer is not to blame.
    if (splitter.heldBytes > 0 && !from.isPaused()) stall = setTimeout(onStall, stallMs);
  };

  from.pipe(to, { end: false });
  from.on('data', push).on('data', watchForStall).on('resume', watchForStall);
  from.on('end', flush).on('error', flush).on('close', watchForStall);
  // The writer learns that its reader has gone, as it would with no tap between them.
  to.on('error', () => from.destroy());
  return flush;
}
