import { asNumber, asString, type Json, stringify } from '@mcp-inspector/json';
import { describeTarget, formatCount, type LogLevel } from '@mcp-inspector/target';
import type { AppEntry, Direction, EndEntry, Entry } from './entry.ts';
import { decodeFrame, type Message, messageNode, subjectOf } from './frame.ts';
import type { Log } from './log.ts';
import type { RowKind, Severity } from './log-index.ts';
import type { LogRecord } from './record.ts';
import type { Status } from './status.ts';

/** One line of the log as people read it. */
export interface Row {
  seq: number;
  time: number;
  kind: RowKind;
  dir?: Direction;
  /** The method, or a word for what else this is. */
  title: string;
  subject?: string;
  preview: string;
  status?: Status;
  durationMs?: number;
  httpStatus?: number;
  level?: LogLevel;
  finding?: Severity;
  probe?: boolean;
}

const PREVIEW_LENGTH = 240;
/** A row never costs a large read. */
const MAX_PREVIEWED_BYTES = 64 * 1024;

export function rowAt(log: Log, seq: number): Row {
  const { index } = log;
  const kind = index.kind.get(seq) as RowKind;
  const size = log.sizeOf(seq);
  const [title, preview] =
    size > MAX_PREVIEWED_BYTES ? [kind, `${formatCount(size)} bytes`] : describe(log, log.read(seq));
  return {
    seq,
    time: index.time.get(seq),
    kind,
    dir: index.dir.get(seq),
    title: (index.method.get(seq) ?? title).slice(0, PREVIEW_LENGTH),
    subject: index.subject.get(seq)?.slice(0, PREVIEW_LENGTH),
    preview: preview.slice(0, PREVIEW_LENGTH),
    status: index.status.get(seq),
    durationMs: index.durationOf(seq),
    httpStatus: index.httpStatus.get(seq) || undefined,
    level: index.level.get(seq),
    finding: index.finding.get(seq),
    probe: index.isProbe(seq) || undefined,
  };
}

function describe(log: Log, { seq, entry, frame }: LogRecord): [title: string, preview: string] {
  switch (entry.kind) {
    case 'message': {
      const message = frame?.messages[0];
      if (!message) return ['not a message', entry.text];
      if (frame.batch) return ['batch', `a batch of ${frame.messages.length} messages`];
      return [
        message.method ?? (message.type === 'invalid' ? 'invalid' : 'reply'),
        previewOf(message, entry.text.slice(frame.stray?.length)),
      ];
    }
    case 'stderr':
      return ['stderr', entry.text];
    case 'http-request':
      return [entry.purpose === 'oauth' ? `OAuth ${entry.method}` : entry.method, entry.url];
    case 'http-response':
      return ['HTTP', entry.error ?? `${entry.status} ${entry.headers['content-type'] ?? ''}`];
    case 'start':
      return [entry.process ? 'started' : 'connecting', describeTarget(entry.target)];
    case 'end':
      return ['ended', describeEnd(entry)];
    case 'abandon':
      return [entry.reason, entry.cause.message];
    case 'note':
      return ['inspector', entry.text];
    case 'app':
      return describeAppMessage(entry);
    case 'model':
      return ['model', entry.summary];
    case 'damaged':
      return ['damaged', `Line ${log.lineNumberOf(seq)} can't be read: ${entry.text}`];
  }
}

function describeAppMessage({ text, replyTo }: AppEntry): [title: string, preview: string] {
  const { messages, batch, stray } = decodeFrame(text);
  const [message] = messages;
  if (!message || batch || stray !== undefined) return ['app', text];
  if (message.method === undefined) return [replyTo ? `app reply to ${replyTo}` : 'app', previewOf(message, text)];
  const preview = previewOf(message, text);
  const isPlain = message.method.startsWith('ui/') && !('arguments' in message.params);
  const parts = isPlain ? [stringify(message.params)] : [subjectOf(message), preview];
  return [`app ${message.method}`, parts.filter(Boolean).join(' ')];
}

function previewOf({ type, method, params }: Message, text: string): string {
  const exact = (...path: string[]): Json | undefined =>
    messageNode(text, undefined)
      .get(...path)
      ?.raw();
  if (type === 'invalid') return text;
  if (type === 'response') return stringify(exact('error') ?? exact('result'));
  if (method === 'notifications/message') return asString(params.data) ?? stringify(exact('params', 'data'));
  if (method === 'notifications/progress') {
    const count = [params.progress, params.total].map(asNumber).filter((part) => part !== undefined);
    return `${count.join(' of ')} ${asString(params.message) ?? ''}`;
  }
  if ('arguments' in params) return stringify(exact('params', 'arguments'));
  return asString(params.message ?? params.level ?? params.cursor ?? params.reason ?? params.protocolVersion) ?? '';
}

export function describeEnd({ by, exitCode, signal, error }: Omit<EndEntry, 't'>): string {
  if (error) return error.message;
  if (by === 'client') return 'Closed by the client';
  if (signal) return `The server was ended by ${signal}`;
  return exitCode === undefined ? 'The server closed the connection' : `The server exited with code ${exitCode}`;
}

/** Why a run that ended at this entry has no reply. Undefined if the client cancelled it. */
export function whyNoReply(outcome: Entry): string | undefined {
  if (outcome.kind === 'abandon') return outcome.cause.message;
  return outcome.kind === 'end' ? describeEnd(outcome) : undefined;
}

/** A line of a program's output without its colour codes, or the CR of a CR LF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with ESC
export const withoutColour = (text: string): string => text.replace(/\x1b\[[\d;]*[A-Za-z]|\r$/g, '');
