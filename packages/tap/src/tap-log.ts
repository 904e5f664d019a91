import { type Entry, MAX_MESSAGE_BYTES, type NewEntry, now } from '@mcp-inspector/log';
import { FileStore, newHeader, newLogPath, pruneLogs, Redactor } from '@mcp-inspector/log/file';
import { secretsOf, type Target } from '@mcp-inspector/target';
import { discarded } from './garbage.ts';

const PRUNE_DELAY_MS = 5000;

export interface TapOptions {
  /** A file that gets the log too, without secrets. */
  record?: string;
}

export const TOO_LARGE_TO_RECORD: NewEntry = {
  kind: 'note',
  level: 'error',
  code: 'message-too-large',
  text: `A message of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB passed through, and is not in this log.`,
};

export const complain = (text: string): void => void process.stderr.write(`mcp-inspector tap: ${text}\n`);

/** What a tap writes. It keeps no index and parses no message, and none of its failures stops the traffic. */
export class TapLog {
  /** Those that the recording has yet to be told. */
  private readonly untold: string[] | undefined;
  private readonly exact = FileStore.create(newLogPath('tap'));
  /** The files that can still be written, and how each spells an entry. */
  private readonly files = new Map<FileStore, (entry: Entry) => string>([[this.exact, JSON.stringify]]);

  constructor(target: Target, { record }: TapOptions, secrets = secretsOf({ target })) {
    const header = newHeader({ target }, 'tap');
    this.exact.append(JSON.stringify(header));
    this.untold = record === undefined ? undefined : [];
    this.learn(secrets);
    if (record !== undefined) {
      const [store, redactor] = [FileStore.create(record), new Redactor(header, () => this.untold?.splice(0) ?? [])];
      store.append(redactor.headerLine);
      this.files.set(store, (entry) => redactor.line({ entry, frame: undefined }));
    }
    this.flush();
    // Taps may run for weeks with no inspector to tidy up after them.
    setTimeout(pruneLogs, PRUNE_DELAY_MS).unref();
  }

  /** Call this before the entry that brings the secrets. */
  learn(secrets: readonly string[]): void {
    this.untold?.push(...secrets);
    this.exact.marks.learn(secrets);
  }

  readonly emit = (newEntry: NewEntry): void => {
    const entry: Entry = { t: now(), ...newEntry };
    for (const [store, encode] of this.files) {
      try {
        store.append(encode(entry));
      } catch (error) {
        // Escaped, a huge message may be longer than any string can be.
        const text = `An entry passed through, but could not be recorded: ${(error as Error).message}`;
        store.append(JSON.stringify({ t: entry.t, kind: 'note', level: 'error', code: 'not-recorded', text }));
      }
      this.dropIfFailed(store);
    }
    if ('text' in entry) discarded(entry.text.length);
  };

  flush(): void {
    for (const store of this.files.keys()) {
      store.flush();
      this.dropIfFailed(store);
    }
  }

  private dropIfFailed(store: FileStore): void {
    if (!store.failure) return;
    this.files.delete(store);
    complain(`${store.path} can't be written (${store.failure.message}). The traffic goes on, but not into that file.`);
  }
}
