import type { JsonPath } from '@mcp-inspector/json';
import type { ListKind, Severity } from '@mcp-inspector/log';

export type Family = 'specification' | 'catalog' | 'hosts' | 'safety';

export interface Source {
  title: string;
  url?: string;
}

export interface Finding {
  /** Its position among the findings that hold now, or -1 if it is not one of them. */
  id: number;
  rule: string;
  severity: Severity;
  blame: 'server' | 'client';
  /** True of every repeat. */
  message: string;
  /** What the entry at `seq` held, cut short and without secrets. */
  evidence?: string;
  why: string;
  fix: string;
  source: Source;
  /** The entry that first showed it. */
  seq: number;
  /** The place inside that entry's message. */
  path?: JsonPath;
  /** An entry with no name or URI has `#` and its position as its key. */
  item?: { kind: ListKind; key: string };
  /** The hosts concerned, by their display names. */
  hosts?: string[];
  /** How often it was seen. */
  count: number;
}
