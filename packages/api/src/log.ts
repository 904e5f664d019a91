import type { Entry, HttpRequestEntry, HttpResponseEntry, Row } from '@mcp-inspector/log';
import type { Finding } from '@mcp-inspector/rules/finding';
import type { InSession, Method } from './protocol.ts';

export interface RowsParams extends InSession {
  filter: string;
  /** Entries before this one are left out, after a Clear. */
  from: number;
  /** The position of the first row wanted, or the last rows. */
  offset: number | 'tail';
  limit: number;
}

export interface RowWindow {
  rows: Row[];
  offset: number;
  matched: number;
  total: number;
  /** The number of entries, folded ones included. */
  length: number;
  /** The filter has not reached the end of the log yet. */
  searching: boolean;
  problem?: string;
}

/** An entry whose text is fetched apart, with `log/text`. */
export interface TextPart {
  seq: number;
  label: string;
  size: number;
  /** The length of the stray text in front of the JSON, or -1 if none of it is a message. */
  strayLength: number;
  remarks: string[];
}

/** A row with all that is folded into it. */
export interface EntryDetail {
  row: Row;
  parts: TextPart[];
  /** Entries that have no text of their own, such as a start, or why a request has no reply. */
  events: Entry[];
  http?: { request: HttpRequestEntry; response?: HttpResponseEntry };
  /** The run that it is part of, and the item that has that run's form. */
  run?: { seq: number; method: string; item: string; isTemplate: boolean };
}

export interface LogApi {
  queries: {
    'log/rows': Method<RowsParams, RowWindow>;
    'log/entry': Method<InSession & { seq: number }, EntryDetail>;
    'findings/about': Method<InSession & { seq: number }, Finding[]>;
    'findings/forItem': Method<InSession & { kind: string; key: string }, Finding[]>;
    /** The worst finding of each item of a list that has one. */
    'findings/byItem': Method<InSession, [kind: string, key: string, severity: Finding['severity']][]>;
  };
  commands: {
    /** An entry's exact text, as UTF-8. */
    'log/text': Method<InSession & { seq: number }, Uint8Array>;
    /** The same, for the one message in it that ended a run. */
    'log/reply': Method<InSession & { seq: number }, Uint8Array>;
    'log/position': Method<Omit<RowsParams, 'offset' | 'limit'> & { seq: number }, number>;
  };
}
