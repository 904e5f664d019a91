import { asString, type JsonNode, type JsonObject } from '@mcp-inspector/json';
import { formatCount } from '@mcp-inspector/target';
import type { MessageRef } from './frame.ts';
import type { Settlement } from './pairing.ts';
import type { Arrival } from './record.ts';

export const LISTS = {
  tools: { method: 'tools/list', field: 'tools', key: 'name', capability: 'tools', run: 'tools/call' },
  resources: {
    method: 'resources/list',
    field: 'resources',
    key: 'uri',
    capability: 'resources',
    run: 'resources/read',
  },
  templates: {
    method: 'resources/templates/list',
    field: 'resourceTemplates',
    key: 'uriTemplate',
    capability: 'resources',
    run: 'resources/read',
  },
  prompts: { method: 'prompts/list', field: 'prompts', key: 'name', capability: 'prompts', run: 'prompts/get' },
} as const;

export type ListKind = keyof typeof LISTS;
export const LIST_KINDS = Object.keys(LISTS) as ListKind[];

export const listKindOf = (method: string | undefined): ListKind | undefined =>
  LIST_KINDS.find((kind) => LISTS[kind].method === method);

const MAX_LIST_PAGES = 10_000;

/** Follows one list's cursors, and stops where the server would lead on for ever. */
export class Pager {
  private readonly seen = new Set<string>();
  /** Why the list was cut short. */
  problem: string | undefined;

  /** The cursor to ask for after this page. An empty string is a cursor like any other. */
  next(result: JsonObject): string | undefined {
    const cursor = asString(result.nextCursor);
    if (cursor === undefined) return undefined;
    if (this.seen.has(cursor)) {
      this.problem = `The server sent the cursor ${JSON.stringify(cursor)} twice, so the list would never end. Leave nextCursor out of the last page.`;
    } else if (this.seen.size + 1 >= MAX_LIST_PAGES) {
      this.problem = `The list was cut at the limit of ${formatCount(MAX_LIST_PAGES)} pages. Send more items in each page.`;
    }
    this.seen.add(cursor);
    return this.problem ? undefined : cursor;
  }
}

/** One reading of a list, over all its pages. */
export interface Listing {
  /** The entry of its latest page or failure, which tells one listing from another. */
  seq: number;
  pages: MessageRef[];
  count: number;
  /** Why it is incomplete. */
  problem?: string;
  ttlMs?: number;
  cacheScope?: string;
}

interface Reading {
  listing: Listing;
  pager: Pager;
  cursor?: string;
}

/** The server's lists, as the traffic last showed them. */
export class Catalog {
  readonly current: Partial<Record<ListKind, Listing>> = {};
  /** The lists as they stood when the server last restarted. */
  beforeRestart: Partial<Record<ListKind, Listing>> = {};
  private readonly readings: Partial<Record<ListKind, Reading>> = {};

  add({ seq, entry, settled }: Arrival): void {
    if (entry.kind === 'start') this.beforeRestart = { ...this.current };
    for (const settlement of settled) {
      const kind = settlement.dir === 'out' && listKindOf(settlement.request.method);
      if (kind && settlement.status !== 'cancelled') this.addPage(seq, kind, settlement);
    }
  }

  /** A server that no longer declares a capability no longer has its lists. */
  keepOnly(seq: number, capabilities: JsonObject): void {
    for (const kind of LIST_KINDS) {
      if (this.current[kind] && !capabilities[LISTS[kind].capability])
        this.current[kind] = { seq, pages: [], count: 0 };
    }
  }

  private addPage(seq: number, kind: ListKind, { request, reply, status }: Settlement): void {
    const { cursor } = request.params;
    if (cursor === undefined || cursor === null)
      this.readings[kind] = { listing: { seq, pages: [], count: 0 }, pager: new Pager() };
    const reading = this.readings[kind];
    if (!reading || reading.cursor !== (cursor ?? undefined)) return;
    const { listing, pager } = reading;
    const { method, field } = LISTS[kind];
    const items = reply?.result[field];
    listing.seq = seq;
    reading.cursor = undefined;
    if (reply && Array.isArray(items)) {
      listing.pages.push({ seq, id: reply.id });
      listing.count += items.length;
      listing.ttlMs = typeof reply.result.ttlMs === 'number' ? reply.result.ttlMs : undefined;
      listing.cacheScope = asString(reply.result.cacheScope);
      reading.cursor = pager.next(reply.result);
      listing.problem = pager.problem;
    } else if (!reply) {
      listing.problem = `${method} got no reply (${status}).`;
    } else if (!reply.error) {
      listing.problem = `The reply to ${method} has no "${field}" array.`;
    } else if (!(kind === 'templates' && reply.error.code === METHOD_NOT_FOUND)) {
      listing.problem = `${method} failed: ${asString(reply.error.message) ?? 'the error has no message'}`;
    }
    // The first listing shows as its pages come in. A later one replaces it only when whole.
    if (reading.cursor === undefined || !this.current[kind]) this.current[kind] = listing;
  }
}

export const METHOD_NOT_FOUND = -32601;

/** One entry of a list. It may be malformed in any way: `node` is whatever the server sent. */
export interface CatalogItem {
  kind: ListKind;
  /** What a request names it by: its name, URI or URI template. Absent if it has none. */
  key: string | undefined;
  name: string | undefined;
  description: string | undefined;
  node: JsonNode;
}

export function toCatalogItem(kind: ListKind, node: JsonNode): CatalogItem {
  return {
    kind,
    key: node.string(LISTS[kind].key),
    name: node.string('name'),
    description: node.string('description'),
    node,
  };
}
