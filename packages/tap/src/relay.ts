import type { Readable, Writable } from 'node:stream';
import { type Direction, now, type WireText } from '@mcp-inspector/log';
import { LineSplitter } from '@mcp-inspector/transports';
import { type TapLog, TOO_LARGE_TO_RECORD } from './tap-log.ts';

const STDERR_FLUSH_MS = 100;
const LONGEST_STDERR_LINE = 2 ** 20;

/** Passes each chunk on, and only then records its lines. Returns what records a line that has not ended. */
export function relay(from: Readable, to: Writable, log: TapLog, channel: Direction | 'stderr'): () => void {
  let t = 0;
  const record = (line: WireText): void =>
    log.add(channel === 'stderr' ? { t, kind: 'stderr', ...line } : { t, kind: 'message', dir: channel, ...line });
  const lines = new LineSplitter(record, () => log.emit(TOO_LARGE_TO_RECORD));
  const flush = (): void => lines.flush();
  let stall: NodeJS.Timeout | undefined;

  from.pipe(to, { end: false });
  from.on('data', (chunk: Buffer) => {
    t = now();
    lines.push(chunk);
    if (channel !== 'stderr') return;
    clearTimeout(stall);
    if (lines.heldBytes > LONGEST_STDERR_LINE) flush();
    else if (lines.heldBytes > 0) stall = setTimeout(flush, STDERR_FLUSH_MS);
  });
  from.on('end', flush).on('error', flush);
  // The writer learns that its reader has gone, as it would with no tap between them.
  to.on('error', () => from.destroy());
  return flush;
}
