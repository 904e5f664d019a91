import type { Direction, Emit, NewEntry } from '@mcp-inspector/log';
import { formatCount } from '@mcp-inspector/target';
import { LineSplitter } from './line-splitter.ts';

const STALL_MS = 1000;
const STDERR_FLUSH_MS = 100;
/** No one reads a longer line of stderr, and one that never ends must not be held for ever. */
const LONGEST_STDERR_LINE = 2 ** 20;

/** Turns a stream's chunks into entries. */
export interface LineReading {
  splitter: LineSplitter;
  /** Returns how many lines the chunk completed. */
  push(chunk: Buffer): number;
  stallMs: number;
  /** Call this when a line has stood half written for `stallMs`. */
  onStall(): void;
}

/** For newline-delimited messages. A line that stalls half written gets a note. */
export function messageReading(dir: Direction, emit: Emit, tooLarge: NewEntry): LineReading {
  const splitter = new LineSplitter(
    (line) => emit({ kind: 'message', dir, ...line }),
    () => emit(tooLarge),
  );
  let reported = false;
  return {
    splitter,
    push(chunk) {
      const lines = splitter.push(chunk);
      if (lines > 0) reported = false;
      return lines;
    },
    stallMs: STALL_MS,
    onStall() {
      if (reported) return;
      reported = true;
      const text = `The ${dir === 'in' ? 'server' : 'client'} wrote ${formatCount(splitter.heldBytes)} bytes with no newline, and a message counts only once its line ends: ${splitter.peek(200)}`;
      emit({ kind: 'note', level: 'warning', code: 'unfinished-line', text });
    },
  };
}

export function stderrReading(emit: Emit): LineReading {
  const splitter = new LineSplitter(
    (line) => emit({ kind: 'stderr', ...line }),
    () => {},
  );
  return {
    splitter,
    push(chunk) {
      const lines = splitter.push(chunk);
      if (splitter.heldBytes > LONGEST_STDERR_LINE) splitter.flush();
      return lines;
    },
    stallMs: STDERR_FLUSH_MS,
    onStall: () => splitter.flush(),
  };
}
