import type { Log, LogRecord } from '@mcp-inspector/log';

const LARGE_BYTES = 256 * 2 ** 10;
const MAX_HELD_BYTES = 64 * 2 ** 20;

/**
 * Reads a log's entries in order, some way behind its end. A large entry is held as it arrived, already parsed, since
 * reading it again would double its cost in time and memory.
 */
export class Trail {
  private nextSeq = 0;
  private readonly held = new Map<number, LogRecord>();
  private heldBytes = 0;

  constructor(private readonly log: Log) {
    log.subscribe(({ seq, entry, frame }) => {
      const size = log.sizeOf(seq);
      if (size < LARGE_BYTES || (this.heldBytes > 0 && this.heldBytes + size > MAX_HELD_BYTES)) return;
      this.held.set(seq, { seq, entry, frame });
      this.heldBytes += size;
    });
  }

  get atEnd(): boolean {
    return this.nextSeq === this.log.length;
  }

  next(): LogRecord {
    const seq = this.nextSeq++;
    const held = this.held.get(seq);
    if (!held) return this.log.read(seq);
    this.held.delete(seq);
    this.heldBytes -= this.log.sizeOf(seq);
    return held;
  }
}
