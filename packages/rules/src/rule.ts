import type { JsonNode, JsonObject } from '@mcp-inspector/json';
import type {
  Direction,
  HttpRequestEntry,
  HttpResponseEntry,
  ListKind,
  LogRecord,
  Message,
  RowKind,
  Severity,
} from '@mcp-inspector/log';
import type { Revision } from '@mcp-inspector/target';
import type { Finding, Source } from './finding.ts';
import type { Request, Session } from './session.ts';
import type { Subschema } from './subschemas.ts';

/** What a rule says. The checker adds the entry, the item and the rule's own words, unless they are given here. */
export type Problem = Pick<Finding, 'message'> &
  Partial<Pick<Finding, 'evidence' | 'path' | 'hosts' | 'severity' | 'fix' | 'source' | 'item' | 'seq' | 'blame'>>;

export type Report = (problem: Problem) => void;

/** One message of an entry. */
export interface Seen extends Message {
  seq: number;
  dir: Direction;
  /** For the start of a sentence. */
  sender: 'The server' | 'The client';
  /** For a reply, the request that it answers, as that stood before the reply. */
  request: Request | undefined;
  /** For a reply over HTTP, the status that its request got. */
  httpStatus: number | undefined;
}

/** One entry of a list. Paths that a rule reports start from it. */
export interface Item {
  kind: ListKind;
  key: string | undefined;
  /** Empty if the entry is no object. */
  fields: JsonObject;
  value: unknown;
}

/** A tool's final result, whether it came at once or through a task. Paths that a rule reports start from it. */
interface ToolResult {
  name: string;
  result: JsonObject;
  /** The same with every digit, which is slower to get. */
  exact(): JsonNode | undefined;
}

/** An HTTP response of the MCP endpoint, with its request. Header names are in lower case. */
export interface Exchange {
  request: HttpRequestEntry;
  response: HttpResponseEntry;
  /** What the request's body was. */
  carried: RowKind | undefined;
}

export interface Events {
  entry: LogRecord;
  message: Seen;
  exchange: Exchange;
  /** The result of `initialize` or `server/discover`. Paths that a rule reports start from it. */
  handshake: JsonObject;
  toolResult: ToolResult;
  /** A list is being read from its first page. */
  listStart: ListKind;
  item: Item;
  /** Each schema inside a tool's `inputSchema` and `outputSchema`. Paths that a rule reports start from it. */
  schema: Subschema;
  listEnd: { kind: ListKind; count: number };
}

export type Handlers = { [Name in keyof Events]?: (event: Events[Name]) => void };

export interface Rule {
  id: string;
  /** The worst that it reports. An error needs a MUST of the specification, or a schema that can't be used. */
  severity: Severity;
  /** What it finds, for the list of rules. */
  summary: string;
  why: string;
  fix: string;
  source: (revision: Revision) => Source;
  /** Called anew for each start of the server, so whatever it keeps is about one run of it. */
  create(report: Report, session: Session): Handlers;
}
