import { decodeHeader, LogFormatError } from '../format.ts';
import { Log } from '../log.ts';
import { FileStore } from './file-store.ts';
import type { FileLog } from './log-folder.ts';

const SLICE_BYTES = 1 << 19;
const NEWLINE = 0x0a;

/** Reads a log file a slice at a time, so that its first rows show at once and a growing file can be followed. */
export class LogReader {
  readonly log: FileLog;
  private readonly slice = Buffer.allocUnsafeSlow(SLICE_BYTES);
  /** Where the first line that is not yet in the log starts. */
  private lineStart: number;

  /** Throws a `LogFormatError` if the file is no log, or is too new. */
  constructor(path: string) {
    const store = openStore(path);
    try {
      const first = this.slice.subarray(0, store.readMore(this.slice));
      this.lineStart = first.indexOf(NEWLINE) + 1 || first.length;
      this.log = new Log(decodeHeader(first.toString('utf8', 0, this.lineStart)), store, this.lineStart) as FileLog;
      store.size = this.lineStart;
    } catch (error) {
      store.close();
      throw error instanceof LogFormatError ? new LogFormatError(`${path}: ${error.message}`) : cannotRead(path, error);
    }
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
      // A blank line becomes part of the next entry's span, where it is only white space.
      if (line.length > 2 || line.trim()) this.log.ingest(line, this.lineStart);
    }
    return slice.length > 0;
  }

  /** For a file that will grow no more: takes in a last line with no line end. Returns whether that line was cut off. */
  finish(): boolean {
    const { store, index } = this.log;
    const rest = store.text(this.lineStart, store.size, 'utf8');
    this.lineStart = store.size;
    return rest.trim() !== '' && index.kind.get(this.log.ingest(rest, store.size)) === 'damaged';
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
