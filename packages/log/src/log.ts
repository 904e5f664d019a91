import type { JsonNode } from '@mcp-inspector/json';
import { Catalog, type CatalogItem, LISTS, type Listing, type ListKind, toCatalogItem } from './catalog.ts';
import { Column } from './column.ts';
import type { Entry, NewEntry } from './entry.ts';
import { type Decoded, decodeEntry, embeddedTextStart, encodeEntry, type LogHeader } from './format.ts';
import { decodeFrame, type MessageRef, messageNode, pickMessage } from './frame.ts';
import { type Identity, identityFrom, mentionIn, type ServerMention } from './identity.ts';
import { KeyMask } from './key-mask.ts';
import { LogIndex } from './log-index.ts';
import { Pairing } from './pairing.ts';
import type { Arrival, LogRecord } from './record.ts';
import { type Reply, replyOf } from './reply.ts';
import { Runs } from './runs.ts';
import type { Store } from './store.ts';

const HEAD_BYTES = 128;

export const now = (): number => Math.round((performance.timeOrigin + performance.now()) * 1000) / 1000;

/**
 * Everything that happened on one connection, and what follows from it. It doesn't know whether its entries come from
 * a live connection, a tap or a file.
 */
export class Log {
  readonly index = new LogIndex();
  readonly pairing = new Pairing(this.index);
  readonly runs = new Runs(this.index);
  readonly catalog = new Catalog();
  readonly keyMask = new KeyMask();
  identity: Identity | undefined;
  /** The server's name and revision, also where no handshake was seen. */
  server: ServerMention | undefined;
  /** The latest `start` entry, and the `end` that followed it. */
  life: { start?: number; end?: number } = {};
  private readonly ends = new Column(Float64Array);
  private readonly blankLinesBefore = new Column(Uint32Array);
  private readonly listeners = new Set<(arrival: Arrival) => void>();

  constructor(
    readonly header: LogHeader,
    readonly store: Store,
    /** Where the first entry starts in the store. */
    private readonly firstOffset = store.size,
  ) {}

  get length(): number {
    return this.index.length;
  }

  append = (newEntry: NewEntry): number => {
    const entry: Entry = { t: now(), ...this.keyMask.apply(newEntry) };
    const decoded = { entry, frame: entry.kind === 'message' ? decodeFrame(entry.text) : undefined };
    this.store.append(encodeEntry(decoded));
    return this.add(decoded, this.store.size);
  };

  /** Takes in a line that is in the store already and ends at `endOffset`. */
  ingest(line: string, endOffset: number, lineNumber: number): number {
    const blanks = lineNumber - this.lineNumberOf(this.length);
    if (blanks > 0) this.blankLinesBefore.set(this.length, blanks);
    return this.add(decodeEntry(line, this.length > 0 ? this.index.time.get(this.length - 1) : 0), endOffset);
  }

  /** Calls `listener` with each new entry, once all that follows from it is up to date. */
  subscribe(listener: (arrival: Arrival) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Where an entry's line lies in the store. */
  span(seq: number): [start: number, end: number] {
    return [seq === 0 ? this.firstOffset : this.ends.get(seq - 1), this.ends.get(seq)];
  }

  /** An entry's line in its file, which starts with the header. */
  lineNumberOf(seq: number): number {
    return seq + 2 + this.blankLinesBefore.get(seq);
  }

  sizeOf(seq: number): number {
    const [start, end] = this.span(seq);
    return end - start;
  }

  read(seq: number): LogRecord {
    return { seq, ...decodeEntry(this.store.text(...this.span(seq), 'utf8'), this.index.time.get(seq)) };
  }

  /** Whether an entry is a message that stands unescaped in its line, and so can be had without parsing. */
  isCleanMessage(seq: number): boolean {
    return this.cleanSpan(seq) !== undefined;
  }

  cleanMessageBytes(seq: number): Uint8Array | undefined {
    const span = this.cleanSpan(seq);
    return span && this.store.bytes(...span);
  }

  /** How many bytes of text an entry holds. */
  textSizeOf(seq: number): number {
    const span = this.cleanSpan(seq);
    if (span) return span[1] - span[0];
    const { entry } = this.read(seq);
    return 'text' in entry ? new TextEncoder().encode(entry.text).length : 0;
  }

  /** The reply in an entry. Of a batch, the one that answers the request it is folded into. */
  replyAt(seq: number): JsonNode | undefined {
    const message = this.message({ seq });
    return message?.kind === 'array'
      ? pickMessage(message, this.read(this.index.rowOf(seq)).frame?.messages[0]?.id)
      : message;
  }

  /** The result or the error in the entry that ended a run. Neither, if that is no reply. */
  outcomeAt(seq: number): Reply {
    const message = this.replyAt(seq);
    return message ? replyOf(message) : {};
  }

  /** The resource template that the read at this entry was made from. */
  templateOf(seq: number): string | undefined {
    const entry = this.index.method.get(seq) === 'resources/read' ? this.read(seq).entry : undefined;
    return entry?.kind === 'message' ? entry.template : undefined;
  }

  /** A message in its exact form, or undefined if the entry holds none. */
  message({ seq, id }: MessageRef): JsonNode | undefined {
    const span = this.cleanSpan(seq);
    if (span) return messageNode(this.store.text(...span, 'utf8'), undefined, id);
    const { entry, frame } = this.read(seq);
    return entry.kind === 'message' && frame?.messages.length ? messageNode(entry.text, frame.stray, id) : undefined;
  }

  /** The exact entries of a list, as the server sent them. */
  listed(kind: ListKind, listing: Listing | undefined = this.catalog.current[kind]): JsonNode[] {
    return (listing?.pages ?? []).flatMap((page) => this.message(page)?.items('result', LISTS[kind].field) ?? []);
  }

  items(kind: ListKind, listing?: Listing): CatalogItem[] {
    return this.listed(kind, listing).map((node) => toCatalogItem(kind, node));
  }

  private cleanSpan(seq: number): [start: number, end: number] | undefined {
    const [start, end] = this.span(seq);
    const textStart = embeddedTextStart(this.store.text(start, Math.min(end, start + HEAD_BYTES), 'latin1'));
    if (textStart === undefined || this.index.kind.get(seq) === 'damaged') return undefined;
    return this.store.text(end - 2, end, 'latin1') === '}\n' ? [start + textStart, end - 2] : undefined;
  }

  private add(decoded: Decoded, endOffset: number): number {
    const seq = this.index.add(decoded);
    this.ends.set(seq, endOffset);
    const arrival = { seq, entry: decoded.entry, frame: decoded.frame, settled: this.pairing.add(seq, decoded) };
    if (decoded.entry.kind === 'start') this.life = { start: seq };
    if (decoded.entry.kind === 'end') this.life.end = seq;
    for (const settlement of arrival.settled) {
      const identity = identityFrom(seq, settlement);
      this.server = identity ?? this.server ?? mentionIn(settlement);
      if (!identity) continue;
      this.identity = identity;
      this.catalog.keepOnly(seq, identity.capabilities);
    }
    this.runs.add(arrival);
    this.catalog.add(arrival);
    for (const listener of this.listeners) listener(arrival);
    return seq;
  }
}
