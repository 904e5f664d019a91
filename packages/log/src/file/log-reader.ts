import { formatCount } from '@mcp-inspector/target';
import { decodeHeader, LogFormatError } from '../format.ts';
import { Log } from '../log.ts';
import { FileStore } from './file-store.ts';
import type { FileLog } from './log-folder.ts';

/** A few milliseconds of work, since each request of the page waits for the slice in hand. */
const SLICE_BYTES = 1 << 16;
const LONGEST_HEADER = 1 << 19;
const NEWLINE = 0x0a;
const DAMAGED_LINES_NAMED = 10;

/** Reads a log file a slice at a time, so that its first rows show at once and a growing file can be followed. */
export class LogReader {
  readonly log: FileLog;
  private readonly slice = Buffer.allocUnsafeSlow(SLICE_BYTES);
  /** Where the first line that is not yet in the log starts. */
  private lineStart: number;
  private linesRead = 1;
  private readonly damaged = { count: 0, lines: [] as number[] };
  private isCutOff = false;
  /** Those that its writer knew to be in it. Whatever is made from it for sharing must be without them. */
  readonly secrets: string[] = [];

  /** Throws a `LogFormatError`, which calls the file `name`, if it is no log or is too new. */
  constructor(path: string, name = path) {
    const store = openStore(path);
    try {
      const head = Buffer.allocUnsafe(LONGEST_HEADER);
      const first = head.subarray(0, store.readMore(head));
      this.lineStart = first.indexOf(NEWLINE) + 1 || first.length;
      this.log = new Log(decodeHeader(first.toString('utf8', 0, this.lineStart)), store, this.lineStart) as FileLog;
      store.size = this.lineStart;
    } catch (error) {
      store.close();
      throw error instanceof LogFormatError ? new LogFormatError(`${name}: ${error.message}`) : cannotRead(name, error);
    }
    this.log.subscribe(({ entry }) => {
      if (entry.secrets) this.secrets.push(...entry.secrets);
    });
  }

  /** What is wrong with the file, as far as it has been read. */
  get problems(): string[] {
    const { count, lines } = this.damaged;
    const more = count > lines.length ? ` and ${formatCount(count - lines.length)} more` : '';
    const which =
      count === 1 ? `Line ${lines[0]} of this file is` : `Lines ${lines.join(', ')}${more} of this file are`;
    return [
      ...(count > 0 ? [`${which} damaged. The rest is kept.`] : []),
      ...(this.isCutOff ? [`This file is cut off in line ${this.linesRead}. All before the cut is kept.`] : []),
    ];
  }

  /** Takes in the whole lines of the next slice. Returns false when the file has nothing more for now. */
  readSlice(): boolean {
    const { store } = this.log;
    const sliceStart = store.size;
    const slice = this.slice.subarray(0, store.readMore(this.slice));
    for (let end = slice.indexOf(NEWLINE) + 1; end > 0; end = slice.indexOf(NEWLINE, end) + 1) {
      const start = this.lineStart - sliceStart;
      const line =
        start < 0 ? store.text(this.lineStart, sliceStart + end, 'utf8') : slice.toString('utf8', start, end);
      this.lineStart = sliceStart + end;
      if (this.take(line) && this.damaged.count++ < DAMAGED_LINES_NAMED) this.damaged.lines.push(this.linesRead);
    }
    return slice.length > 0;
  }

  /** For a file that will grow no more: takes in a last line with no line end. Returns whether that line was cut off. */
  finish(): boolean {
    const { store } = this.log;
    const rest = store.text(this.lineStart, store.size, 'utf8');
    this.lineStart = store.size;
    this.isCutOff = this.take(rest);
    return this.isCutOff;
  }

  /** Returns whether the line is damaged. A blank one becomes part of the next entry's span, as white space. */
  private take(line: string): boolean {
    this.linesRead++;
    return (
      /\S/.test(line) && this.log.index.kind.get(this.log.ingest(line, this.lineStart, this.linesRead)) === 'damaged'
    );
  }
}

function openStore(path: string): FileStore {
  try {
    return FileStore.open(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function cannotRead(path: string, error: unknown): LogFormatError {
  return new LogFormatError(`${path} can't be read (${(error as Error).message}). Give the path of a recording.`);
}
