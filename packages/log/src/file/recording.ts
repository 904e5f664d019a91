import { isModelKeyName, MASK, UsageError } from '@mcp-inspector/target';
import type { Entry } from '../entry.ts';
import { type Decoded, encodeEntry, type LogHeader } from '../format.ts';
import { decodeFrame } from '../frame.ts';
import { isRealKey } from '../key-mask.ts';
import type { Log } from '../log.ts';
import { scrubber } from '../scrub.ts';
import { SecretFinder } from '../secret-finder.ts';
import { FileStore } from './file-store.ts';

/** The log's own words, which a secret may happen to equal. */
const OWN_FIELDS = ['kind', 'dir', 'by', 'reason', 'level', 'purpose', 'transport', 'type', 'format', 'source'];
/** The keys of these are the user's. */
const OPEN_FIELDS = ['headers', 'env'];
/** In a log of the state folder, a damaged line may be the very one that told which secrets to remove. */
const LEFT_OUT = 'A damaged line is left out here, since it may hold a secret.';

/** Gives the lines of a recording: a log's own, with the secrets taken out of every string. */
export class Redactor {
  private readonly finder = new SecretFinder();
  private readonly scrub = scrubber(this.finder);

  constructor(
    private readonly header: LogHeader,
    /** Gives at least those that it has not given before. */
    private readonly secrets: () => readonly string[],
  ) {
    this.finder.learn(this.secrets());
    // A server may have the chat's key by itself, from a .env file for instance.
    const keys = Object.entries(process.env).map(([name, value]) => (isModelKeyName(name) ? value?.trim() : undefined));
    this.finder.learn(keys.filter(isRealKey));
  }

  get headerLine(): string {
    return JSON.stringify(this.scrubStrings({ ...this.header, pid: undefined }));
  }

  line({ entry, frame }: Decoded): string {
    if (entry.kind === 'damaged') return this.header.pid === undefined ? this.scrub(entry.text) : LEFT_OUT;
    if (entry.kind !== 'message' && entry.kind !== 'stderr') {
      // New secrets come with a restart, in HTTP headers or with a model, and never with a message alone.
      this.finder.learn(this.secrets());
      return JSON.stringify(this.scrubStrings({ ...this.withoutHostsVariables(entry), secrets: undefined }));
    }
    const stray = frame?.stray ?? '';
    const text = this.scrub(stray) + this.scrub(entry.text.slice(stray.length));
    const shared = { ...entry, text, secrets: undefined };
    if (shared.kind === 'message') shared.template &&= this.scrub(shared.template);
    if (text !== entry.text) shared.base64 = undefined;
    if (!frame) return JSON.stringify(shared);
    return encodeEntry({ entry: shared, frame: text === entry.text ? frame : decodeFrame(text) });
  }

  /** A host may hand its whole environment to a tap, and not every secret in that is named as one. */
  private withoutHostsVariables(entry: Entry): Entry {
    if (this.header.source !== 'tap' || entry.kind !== 'start' || entry.target.type !== 'command') return entry;
    const masked = Object.entries(entry.target.env ?? {}).filter(([, value]) => value.includes(MASK));
    return { ...entry, target: { ...entry.target, env: Object.fromEntries(masked) } };
  }

  private scrubStrings(value: unknown, ownFields: readonly string[] = OWN_FIELDS): unknown {
    if (typeof value === 'string') return this.scrub(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((each) => this.scrubStrings(each));
    const fields = Object.entries(value).map(([key, each]) => [
      key,
      ownFields.includes(key) ? each : this.scrubStrings(each, OPEN_FIELDS.includes(key) ? [] : OWN_FIELDS),
    ]);
    return Object.fromEntries(fields);
  }
}

/** Writes a log's entries, those so far and all that follow, to a recording. Returns what stops that. */
export function record(log: Log, path: string, secrets: () => readonly string[]): () => void {
  const store = FileStore.create(path);
  if (store.failure) throw new UsageError(`Can't record to ${path}: ${store.failure.message}`);
  const redactor = new Redactor(log.header, secrets);
  const write = (decoded: Decoded): void => {
    if (!store.failure) store.append(redactor.line(decoded));
  };
  store.append(redactor.headerLine);
  for (let seq = 0; seq < log.length; seq++) write(log.read(seq));
  const unsubscribe = log.subscribe(write);
  return () => {
    unsubscribe();
    store.close();
    if (store.failure) throw new UsageError(`The recording ${path} is incomplete: ${store.failure.message}`);
  };
}
