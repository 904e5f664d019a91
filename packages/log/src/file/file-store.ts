import { closeSync, lstatSync, mkdirSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '@mcp-inspector/state';
import type { Store } from '../store.ts';
import { SecretMarks } from './secret-marks.ts';

const BUFFER_BYTES = 1 << 18;
const PIECE_LENGTH = BUFFER_BYTES / 4;
const MAX_UNSAVED_BYTES = 512 * 2 ** 20;

interface Unsaved {
  start: number;
  bytes: Buffer;
}

/**
 * A log's file. Lines are written before the event loop turns again, and synchronously, so a slow disk slows the
 * reading of the server instead of filling memory. What can't be written is kept in memory.
 */
export class FileStore implements Store {
  size = 0;
  /** Why the file is not being written. */
  failure: Error | undefined;
  readonly marks = new SecretMarks();
  private descriptor: number | undefined;
  private savedBytes = 0;
  private readonly unsaved: Unsaved[] = [];
  private readonly buffer = Buffer.allocUnsafeSlow(BUFFER_BYTES);
  private buffered = 0;

  private constructor(readonly path: string | undefined) {}

  /** With no path, the log lives in memory alone. */
  static create(path?: string): FileStore {
    const store = new FileStore(path);
    if (path === undefined) return store;
    try {
      mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
      // An earlier file of this name may still have a writer or a reader, such as a host's second copy of a tap.
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile()) unlinkSync(path);
      store.descriptor = openSync(path, 'w+', PRIVATE_FILE);
    } catch (error) {
      store.failure = error as Error;
    }
    return store;
  }

  /** For reading a file that may still be growing. */
  static open(path: string): FileStore {
    const store = new FileStore(path);
    store.descriptor = openSync(path, 'r');
    return store;
  }

  /** Reads on from the known end of a file that another process writes. Returns how many bytes there were. */
  readMore(into: Buffer): number {
    const length = readSync(this.descriptor as number, into, 0, into.length, this.size);
    this.size += length;
    this.savedBytes = this.size;
    return length;
  }

  append(unmarked: string): void {
    const line = this.marks.mark(unmarked);
    if (this.buffered === 0) setImmediate(() => this.flush());
    // A long line goes through the buffer in pieces, so that it is never copied whole.
    for (let start = 0; start < line.length; ) {
      let end = start + PIECE_LENGTH;
      if ((line.codePointAt(end - 1) ?? 0) > 0xffff) end--;
      this.put(line.slice(start, end));
      start = end;
    }
    this.put('\n');
  }

  flush(): void {
    if (this.buffered === 0) return;
    this.save(this.buffer.subarray(0, this.buffered));
    this.buffered = 0;
  }

  bytes(start: number, end: number): Buffer {
    this.flush();
    const bytes = Buffer.allocUnsafe(end - start);
    const saved = Math.min(end, this.savedBytes) - start;
    const read = saved > 0 && this.descriptor !== undefined ? readSync(this.descriptor, bytes, 0, saved, start) : 0;
    if (read === bytes.length) return bytes;
    bytes.fill(' ', read);
    for (const piece of this.unsaved) {
      if (piece.start >= end || piece.start + piece.bytes.length <= start) continue;
      piece.bytes.copy(bytes, Math.max(0, piece.start - start), Math.max(0, start - piece.start));
    }
    return bytes;
  }

  text(start: number, end: number, encoding: 'utf8' | 'latin1'): string {
    return this.bytes(start, end).toString(encoding);
  }

  close(): void {
    this.flush();
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private put(text: string): void {
    // A UTF-16 unit takes at most three bytes.
    if (this.buffered + text.length * 3 > BUFFER_BYTES) this.flush();
    const length = this.buffer.write(text, this.buffered);
    this.buffered += length;
    this.size += length;
  }

  private save(bytes: Buffer): void {
    if (this.descriptor !== undefined && !this.failure) {
      try {
        for (let written = 0; written < bytes.length; ) written += writeSync(this.descriptor, bytes, written);
        this.savedBytes += bytes.length;
        return;
      } catch (error) {
        this.failure = error as Error;
      }
    }
    this.unsaved.push({ start: this.size - bytes.length, bytes: Buffer.from(bytes) });
    while (this.size - (this.unsaved[0] as Unsaved).start > MAX_UNSAVED_BYTES && this.unsaved.length > 1)
      this.unsaved.shift();
  }
}
