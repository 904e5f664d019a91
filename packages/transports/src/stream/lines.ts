import type { Readable, Writable } from 'node:stream';
import type { Outgoing } from '@mcp-inspector/client';
import type { Emit } from '@mcp-inspector/log';
import { LineSplitter, TOO_LARGE } from './line-splitter.ts';
import type { Pacer } from './pacer.ts';

const STALL_MS = 1000;
const STDERR_FLUSH_MS = 100;
/** No one reads a longer line of stderr, and one that never ends must not be held for ever. */
const LONGEST_STDERR_LINE = 2 ** 20;

/** Logs a stream of newline-delimited messages to its end. A line that stalls half written gets a note. */
export function readMessages(stream: Readable, emit: Emit, pacer: Pacer): Promise<void> {
  const splitter = new LineSplitter(
    (line) => emit({ kind: 'message', dir: 'in', ...line }),
    () => emit(TOO_LARGE),
  );
  let reported = false;
  return pump(stream, splitter, pacer, STALL_MS, {
    onChunk: (lines) => {
      if (lines > 0) reported = false;
    },
    onStall: () => {
      if (reported) return;
      reported = true;
      const text = `The server wrote ${splitter.heldBytes.toLocaleString('en')} bytes with no newline, and a message counts only once its line ends: ${splitter.peek(200)}`;
      emit({ kind: 'note', level: 'warning', code: 'unfinished-line', text });
    },
  });
}

export function readStderr(stream: Readable, emit: Emit, pacer: Pacer): Promise<void> {
  const splitter = new LineSplitter(
    (line) => emit({ kind: 'stderr', ...line }),
    () => {},
  );
  return pump(stream, splitter, pacer, STDERR_FLUSH_MS, {
    onChunk: () => {
      if (splitter.heldBytes > LONGEST_STDERR_LINE) splitter.flush();
    },
    onStall: () => splitter.flush(),
  });
}

interface Hooks {
  onChunk(lines: number): void;
  onStall(): void;
}

async function pump(
  stream: Readable,
  splitter: LineSplitter,
  pacer: Pacer,
  stallMs: number,
  hooks: Hooks,
): Promise<void> {
  let stall: NodeJS.Timeout | undefined;
  try {
    for await (const chunk of stream) {
      clearTimeout(stall);
      const lines = splitter.push(chunk);
      hooks.onChunk(lines);
      await pacer.after(lines, chunk.length);
      if (splitter.heldBytes > 0) stall = setTimeout(hooks.onStall, stallMs);
    }
  } catch (error) {
    // A broken stream has ended, and its owner says why.
    if (!stream.destroyed || !(error as NodeJS.ErrnoException).code) throw error;
  } finally {
    clearTimeout(stall);
    splitter.flush();
  }
}

/** Text with line breaks in it is several frames to the server, so it is several in the log. */
export function writeMessage(stream: Writable, emit: Emit, { text, probe, template, app }: Outgoing): void {
  for (const line of text.split('\n')) emit({ kind: 'message', dir: 'out', probe, template, app, text: line });
  stream.write(`${text}\n`);
}
