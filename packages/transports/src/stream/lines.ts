import type { Readable, Writable } from 'node:stream';
import type { Outgoing } from '@mcp-inspector/client';
import type { Emit } from '@mcp-inspector/log';
import { type LineReading, messageReading, stderrReading } from './line-reading.ts';
import { TOO_LARGE } from './line-splitter.ts';
import type { Pacer } from './pacer.ts';

/** Logs a stream of newline-delimited messages to its end. */
export function readMessages(stream: Readable, emit: Emit, pacer: Pacer): Promise<void> {
  return pump(stream, messageReading('in', emit, TOO_LARGE), pacer);
}

export function readStderr(stream: Readable, emit: Emit, pacer: Pacer): Promise<void> {
  return pump(stream, stderrReading(emit), pacer);
}

async function pump(stream: Readable, { splitter, push, stallMs, onStall }: LineReading, pacer: Pacer): Promise<void> {
  let stall: NodeJS.Timeout | undefined;
  try {
    for await (const chunk of stream) {
      clearTimeout(stall);
      await pacer.after(push(chunk), chunk.length);
      if (splitter.heldBytes > 0) stall = setTimeout(onStall, stallMs);
    }
  } catch (error) {
    // A broken stream has ended, and its owner says why.
    if (!stream.destroyed || !(error as NodeJS.ErrnoException).code) throw error;
  } finally {
    clearTimeout(stall);
    splitter.flush();
  }
}

/** Text with line breaks in it is several frames to the server, so it is several in the log. Resolves once it is taken. */
export function writeMessage(stream: Writable, emit: Emit, { text, probe, template, app }: Outgoing): Promise<void> {
  for (const line of text.split('\n')) emit({ kind: 'message', dir: 'out', probe, template, app, text: line });
  return new Promise((resolve) => stream.write(`${text}\n`, () => resolve()));
}
