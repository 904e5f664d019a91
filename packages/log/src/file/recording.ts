import { UsageError } from '@mcp-inspector/target';
import type { Entry } from '../entry.ts';
import { type Decoded, encodeEntry, type LogHeader } from '../format.ts';
import { decodeFrame } from '../frame.ts';
import type { Log } from '../log.ts';
import { scrubber } from '../scrub.ts';
import { FileStore } from './file-store.ts';

type Scrub = (text: string) => string;

/** The log's own words, which a secret may happen to equal. */
const OWN_FIELDS = ['kind', 'dir', 'by', 'reason', 'level', 'purpose', 'transport', 'type', 'format', 'source'];

function scrubStrings<Value>(value: Value, scrub: Scrub): Value {
  return JSON.parse(JSON.stringify(value), (key, each) =>
    typeof each === 'string' && !OWN_FIELDS.includes(key) ? scrub(each) : each,
  );
}

export const recordedHeader = (header: LogHeader, scrub: Scrub): string =>
  JSON.stringify(scrubStrings({ ...header, pid: undefined }, scrub));

/** An entry's line in a recording, with the secrets taken out of every string in it. */
export function recordedLine({ entry, frame }: Decoded, scrub: Scrub): string {
  if (entry.kind === 'damaged') return scrub(entry.text);
  if (entry.kind !== 'message' && entry.kind !== 'stderr')
    return encodeEntry({ entry: scrubStrings(entry, scrub), frame });
  const stray = frame?.stray ?? '';
  const text = scrub(stray) + scrub(entry.text.slice(stray.length));
  if (text === entry.text) return encodeEntry({ entry, frame });
  const scrubbed: Entry = { ...entry, text, base64: undefined };
  return encodeEntry({ entry: scrubbed, frame: frame && decodeFrame(text) });
}

/** Writes a log's entries, those so far and all that follow, to a recording. Returns what stops that. */
export function record(log: Log, path: string, secrets: () => readonly string[]): () => void {
  const store = FileStore.create(path);
  if (store.failure) throw new UsageError(`Can't record to ${path}: ${store.failure.message}`);
  let known = secrets();
  let scrub = scrubber(known);
  const write = (decoded: Decoded): void => {
    // Only a sign-in adds secrets, and it does so over HTTP.
    if (decoded.entry.kind.startsWith('http') && secrets().join() !== known.join()) {
      known = secrets();
      scrub = scrubber(known);
    }
    store.append(recordedLine(decoded, scrub));
  };
  store.append(recordedHeader(log.header, scrub));
  for (let seq = 0; seq < log.length; seq++) write(log.read(seq));
  const unsubscribe = log.subscribe(write);
  return () => {
    unsubscribe();
    store.close();
    if (store.failure) throw new UsageError(`The recording ${path} is incomplete: ${store.failure.message}`);
  };
}
