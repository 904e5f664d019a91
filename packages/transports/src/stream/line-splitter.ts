import { isUtf8 } from 'node:buffer';
import { MAX_MESSAGE_BYTES, type NewEntry, type WireText } from '@mcp-inspector/log';

const NEWLINE = 0x0a;

export const TOO_LARGE = {
  kind: 'note',
  level: 'error',
  code: 'message-too-large',
  text: `A message passed the limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB and was skipped. Send large data in pages, or as a resource link.`,
} as const satisfies NewEntry;

export function wireText(bytes: Buffer): WireText {
  return isUtf8(bytes) ? { text: bytes.toString() } : { text: bytes.toString(), base64: bytes.toString('base64') };
}

/** Cuts bytes into lines at `\n`, and changes nothing else. */
export class LineSplitter {
  private pieces: Buffer[] = [];
  /** The length of the line that has not ended yet. */
  heldBytes = 0;

  constructor(
    private readonly onLine: (line: WireText) => void,
    private readonly onTooLarge: () => void,
    private readonly maxBytes = MAX_MESSAGE_BYTES,
  ) {}

  /** Returns how many lines the chunk completed. */
  push(chunk: Buffer): number {
    let lines = 0;
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.hold(chunk.subarray(start, end));
      const line = this.take();
      if (line) this.onLine(line);
      start = end + 1;
      lines++;
    }
    if (start < chunk.length) this.hold(chunk.subarray(start));
    return lines;
  }

  /** Gives out the unfinished line, if there is one. */
  flush(): void {
    const line = this.heldBytes > 0 ? this.take() : undefined;
    if (line) this.onLine({ ...line, unterminated: true });
  }

  /** The start of the unfinished line. */
  peek(length: number): string {
    return Buffer.concat(this.pieces.slice(0, length), Math.min(length, this.heldBytes)).toString();
  }

  private hold(piece: Buffer): void {
    const wasWithinLimit = this.heldBytes <= this.maxBytes;
    this.heldBytes += piece.length;
    if (this.heldBytes <= this.maxBytes) {
      this.pieces.push(piece);
    } else if (wasWithinLimit) {
      this.pieces = [];
      this.onTooLarge();
    }
  }

  private take(): WireText | undefined {
    const { pieces, heldBytes } = this;
    this.pieces = [];
    this.heldBytes = 0;
    if (heldBytes > this.maxBytes) return undefined;
    return wireText(pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces, heldBytes));
  }
}
