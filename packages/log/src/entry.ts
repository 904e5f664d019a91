import type { Target, TransportName } from '@mcp-inspector/target';

/** `out` is from the client, `in` is to it. */
export type Direction = 'out' | 'in';
export const opposite = (dir: Direction): Direction => (dir === 'in' ? 'out' : 'in');
export type RequestId = string | number;
export type Headers = Record<string, string>;

interface Stamped {
  /** Milliseconds since 1970, to the microsecond. */
  t: number;
  /** Part of finding the server's era or transport: ours, and not the user's to debug. */
  probe?: true;
  /** Made by or for an MCP App: the first entry of the run that the app shows. */
  app?: number;
  /** Secrets that stand in this entry, and in none before it. Only the state folder's logs have this. */
  secrets?: string[];
  /** The chat's API key stood in this entry, and is masked. */
  keyMasked?: true;
}

/** Text as it crossed the wire, without its line end. */
export interface WireText {
  text: string;
  /** The bytes themselves, when they aren't UTF-8. */
  base64?: string;
  /** No line end followed: the stream ended, or went quiet. */
  unterminated?: true;
}

/** One frame on the protocol's channel: a line, a body or an event. It need not be a valid message, or even JSON. */
export interface MessageEntry extends Stamped, WireText {
  kind: 'message';
  dir: Direction;
  /** The HTTP exchange that carried it. */
  exchange?: number;
  /** Numbers the MCP session, where several pass through one tap. Each has request ids of its own. */
  session?: number;
  /** The resource template that a read's URI was made from. */
  template?: string;
}

export interface StderrEntry extends Stamped, WireText {
  kind: 'stderr';
}

export interface HttpRequestEntry extends Stamped {
  kind: 'http-request';
  /** Numbers the exchange, from the last `start`. A repeat after a redirect or a sign-in keeps the number. */
  exchange: number;
  purpose: 'mcp' | 'oauth';
  method: string;
  url: string;
  headers: Headers;
  /** A body that is not a frame, and so has no entry of its own. */
  body?: string;
  /** The HTTP proxy on the route. */
  proxy?: string;
}

export interface HttpResponseEntry extends Stamped {
  kind: 'http-response';
  exchange: number;
  /** Absent when no response came: `error` says why. */
  status?: number;
  headers: Headers;
  body?: string;
  error?: string;
}

/** A process starts, or a connection opens. Each restart adds one. */
export interface StartEntry extends Stamped {
  kind: 'start';
  transport: TransportName;
  /** With its credentials masked. */
  target: Target;
  process?: {
    pid?: number;
    /** The file that the command's name resolved to. */
    executable?: string;
    cwd: string;
    path: string;
    /** The names of our variables that the server did not get. */
    withheld: string[];
  };
}

export interface EndEntry extends Stamped {
  kind: 'end';
  /** Who ended it. */
  by: 'client' | 'server';
  exitCode?: number;
  signal?: string;
  /** Why a process didn't start, a connection broke, or the client gave up on the handshake. */
  error?: Cause;
}

export interface Cause {
  /** A system code such as `ENOENT`, `ECONNREFUSED` or a TLS code, or one of ours such as `HTTP_404`. */
  code: string;
  message: string;
}

/** The client stops waiting for a request that got no reply. */
export interface AbandonEntry extends Stamped {
  kind: 'abandon';
  id: RequestId;
  /** The HTTP exchange that carried it, where the id alone may not tell. */
  exchange?: number;
  reason: 'timeout' | 'cancelled' | 'failed';
  cause: Cause;
}

/** Something that the inspector itself has to say. */
export interface NoteEntry extends Stamped {
  kind: 'note';
  level: 'info' | 'warning' | 'error';
  /** A stable name for this kind of note. */
  code: string;
  text: string;
}

/** A message between an MCP App and its host. `out` is from the host. */
export interface AppEntry extends Stamped {
  kind: 'app';
  dir: Direction;
  /** For a reply, the method that it answers. */
  replyTo?: string;
  text: string;
}

/** `sampling` and `sampled` are a request and a reply on a server's behalf, apart from the conversation. */
export type ModelStep =
  'message' | 'request' | 'reply' | 'failure' | 'call' | 'refusal' | 'reset' | 'sampling' | 'sampled';

/** A step of a conversation with a model. `in` is what comes from the model. `text` is JSON. */
export interface ModelEntry extends Stamped {
  kind: 'model';
  step: ModelStep;
  dir: Direction;
  /** A few words for the log's row. */
  summary: string;
  text: string;
}

/** A line of a log file that this version can't read. It is never written, only kept and shown. */
export interface DamagedEntry extends Stamped {
  kind: 'damaged';
  text: string;
}

export type Entry =
  | MessageEntry
  | StderrEntry
  | HttpRequestEntry
  | HttpResponseEntry
  | StartEntry
  | EndEntry
  | AbandonEntry
  | NoteEntry
  | AppEntry
  | ModelEntry
  | DamagedEntry;

type WithoutTime<Each> = Each extends Entry ? Omit<Each, 't'> : never;

/** An entry before the log has stamped it. */
export type NewEntry = WithoutTime<Exclude<Entry, DamagedEntry>>;

/** How everything that makes entries hands them over. */
export type Emit = (entry: NewEntry) => void;

export const MAX_MESSAGE_BYTES = 256 * 2 ** 20;
