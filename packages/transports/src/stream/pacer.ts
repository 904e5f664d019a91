import { setImmediate as nextTurn } from 'node:timers/promises';
import { delay } from '@mcp-inspector/client';
import type { Emit } from '@mcp-inspector/log';
import { formatCount } from '@mcp-inspector/target';

const BURST = { lines: 2_000_000, bytes: 2 ** 30 };
const PER_SECOND = { lines: 1000, bytes: 2 ** 20 };
const LONGEST_TURN_MS = 10;

/**
 * Back-pressure for one connection. It leaves the event loop free for the page during a flood, and past a generous
 * burst it slows the reading to a steady rate, so that endless output fills neither memory nor disk and none is dropped.
 */
export class Pacer {
  private lines = BURST.lines;
  private bytes = BURST.bytes;
  private refilled = performance.now();
  private turnStarted = this.refilled;
  private warned = false;
  private readonly released = new AbortController();

  constructor(private readonly emit: Emit) {}

  /** Await this after each chunk, before reading the next. */
  async after(lines: number, bytes: number): Promise<void> {
    const now = performance.now();
    const seconds = (now - this.refilled) / 1000;
    this.refilled = now;
    this.lines = Math.min(BURST.lines, this.lines + seconds * PER_SECOND.lines) - lines;
    this.bytes = Math.min(BURST.bytes, this.bytes + seconds * PER_SECOND.bytes) - bytes;
    const owedSeconds = Math.max(-this.lines / PER_SECOND.lines, -this.bytes / PER_SECOND.bytes);
    if (owedSeconds > 0) {
      this.warnOnce();
      await delay(owedSeconds * 1000, this.released.signal);
    }
    if (owedSeconds > 0 || now - this.turnStarted > LONGEST_TURN_MS) {
      await nextTurn();
      this.turnStarted = performance.now();
    }
  }

  /** The connection is ending: what is left is read without waiting. */
  release(): void {
    this.released.abort();
  }

  private warnOnce(): void {
    if (this.warned) return;
    this.warned = true;
    const text = `The server has written more than ${formatCount(BURST.lines)} lines or 1 GiB, so it is now read at ${formatCount(PER_SECOND.lines)} lines and 1 MiB a second. Nothing is dropped. Restart it to read at full speed again.`;
    this.emit({ kind: 'note', level: 'warning', code: 'flood', text });
  }
}
