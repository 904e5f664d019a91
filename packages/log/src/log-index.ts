import { LOG_LEVELS, type LogLevel } from '@mcp-inspector/target';
import { Column, LinkColumn, WordColumn } from './column.ts';
import type { Direction, Entry } from './entry.ts';
import type { Decoded } from './format.ts';
import { type Frame, subjectOf } from './frame.ts';
import type { Status } from './status.ts';

export const ROW_KINDS = [
  'request',
  'response',
  'notification',
  'stderr',
  'stray',
  'invalid',
  'http',
  'process',
  'note',
  'app',
  'model',
  'damaged',
] as const;
export type RowKind = (typeof ROW_KINDS)[number];

export type Severity = 'error' | 'warning' | 'info';

const SEVERITY_RANK = { info: 1, warning: 2, error: 3 };

/** What is kept in memory of each entry: a few dozen bytes. Everything else is read from the store when needed. */
export class LogIndex {
  length = 0;
  readonly time = new Column(Float64Array);
  readonly kind = new WordColumn<RowKind>(Uint8Array);
  readonly dir = new WordColumn<Direction>(Uint8Array);
  readonly method = new WordColumn(Uint32Array);
  /** The tool, prompt, resource or task concerned. */
  readonly subject = new WordColumn(Uint32Array);
  readonly level = new WordColumn<LogLevel>(Uint8Array);
  readonly status = new WordColumn<Status>(Uint8Array);
  readonly httpStatus = new Column(Uint16Array);
  /** The worst finding about the entry, or about one that is folded into it. */
  readonly finding = new WordColumn<Severity>(Uint8Array);
  readonly probe = new Column(Uint8Array);
  /** From a request to the entry that settled it: its reply, an `abandon` or an `end`. Also for HTTP requests. */
  readonly outcome = new LinkColumn();
  /** From an entry to the row it is folded into: a reply's request, or the message that an HTTP exchange carried. */
  readonly owner = new LinkColumn();
  /** From a message to the HTTP request that carried it. */
  readonly exchange = new LinkColumn();
  /** From an entry to the first request of the run that it is part of. */
  readonly run = new LinkColumn();
  /** From an entry that an app caused to the run that the app shows. */
  readonly app = new LinkColumn();
  /** Rows that changed after they were added, in order, for views to catch up on. */
  readonly changes: number[] = [];

  add({ entry, frame }: Decoded): number {
    const seq = this.length++;
    this.time.set(seq, entry.t);
    this.kind.set(seq, rowKindOf(entry, frame));
    if ('dir' in entry) this.dir.set(seq, entry.dir === 'in' ? 'in' : 'out');
    if (entry.probe) this.probe.set(seq, 1);
    if (typeof entry.app === 'number') this.app.set(seq, entry.app);
    const message = frame?.messages[0];
    if (message?.method !== undefined) {
      const subject = subjectOf(message);
      // A server could fill memory with ever new names.
      const isOurs = this.dir.get(seq) === 'out';
      if (isOurs || this.method.admits(message.method)) this.method.set(seq, message.method);
      if (isOurs || (subject && this.subject.admits(subject))) this.subject.set(seq, subject);
    }
    if (entry.kind === 'model') this.method.set(seq, `chat ${entry.step}`);
    const level = message?.method === 'notifications/message' ? message.params.level : 'level' in entry && entry.level;
    if (LOG_LEVELS.includes(level as LogLevel)) this.level.set(seq, level as LogLevel);
    return seq;
  }

  /** The row that shows an entry. */
  rowOf(seq: number): number {
    const owner = this.owner.get(seq);
    return owner === undefined ? seq : this.rowOf(owner);
  }

  isProbe(seq: number): boolean {
    return this.probe.get(this.rowOf(seq)) === 1;
  }

  setProbe(seq: number, probe: boolean): void {
    this.probe.set(seq, Number(probe));
    this.changes.push(seq);
  }

  markFinding(seq: number, severity: Severity): void {
    const row = this.rowOf(seq);
    const before = this.finding.get(row);
    if (before && SEVERITY_RANK[before] >= SEVERITY_RANK[severity]) return;
    this.finding.set(row, severity);
    this.changes.push(row);
  }

  durationOf(seq: number): number | undefined {
    const outcome = this.outcome.get(seq);
    return outcome === undefined ? undefined : this.time.get(outcome) - this.time.get(seq);
  }
}

function rowKindOf(entry: Entry, frame: Frame | undefined): RowKind {
  switch (entry.kind) {
    case 'message':
      return frame?.messages[0]?.type ?? 'stray';
    case 'http-request':
    case 'http-response':
      return 'http';
    case 'start':
    case 'end':
      return 'process';
    case 'abandon':
      return 'note';
    default:
      return entry.kind;
  }
}
