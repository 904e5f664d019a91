import { asObject, asString, isObject, type Json, type JsonNode, type JsonPath } from '@mcp-inspector/json';
import {
  type Headers,
  type HttpResponseEntry,
  LISTS,
  type ListKind,
  type LogRecord,
  listKindOf,
  statusOfReply,
} from '@mcp-inspector/log';
import type { Finding } from './finding.ts';
import type { Scope } from './ledger.ts';
import type { Events, Seen } from './rule.ts';
import type { Session } from './session.ts';
import { subschemas } from './subschemas.ts';

/** Where a problem is, unless its rule says more. */
export interface Place {
  path?: JsonPath;
  item?: Finding['item'];
  scope?: Scope;
}

export type Event = { [Name in keyof Events]: [name: Name, event: Events[Name], place: Place] }[keyof Events];

const NOWHERE: Place = {};

const inLowerCase = <Entry extends { headers: Headers }>(entry: Entry): Entry => ({
  ...entry,
  headers: Object.fromEntries(Object.entries(entry.headers).map(([name, value]) => [name.toLowerCase(), value])),
});

/** Turns the entries of one session into what rules listen to, in pieces small enough to pause between. */
export class EventSource {
  /** For each list being read, the cursor of its next page and how many entries it has had. */
  private readonly readings = new Map<ListKind, { cursor: Json | undefined; count: number }>();

  constructor(private readonly session: Session) {}

  *of(record: LogRecord): Generator<Event> {
    const { session } = this;
    const { seq, entry, frame } = record;
    yield ['entry', record, NOWHERE];
    if (entry.kind === 'abandon') session.abandon('out', entry.id);
    if (entry.kind === 'http-response') yield* this.ofResponse(seq, entry);
    if (entry.kind !== 'message') return;
    const { dir } = entry;
    for (const message of frame?.messages ?? []) {
      const request = message.type === 'response' ? session.answeredBy(seq, dir, message) : undefined;
      const { index } = session.log;
      const httpStatus = (request && index.httpStatus.get(request.seq)) || undefined;
      const seen: Seen = {
        seq,
        dir,
        sender: dir === 'in' ? 'The server' : 'The client',
        request,
        httpStatus,
        ...message,
      };
      if (!request || !index.isProbe(request.seq)) {
        yield ['message', seen, NOWHERE];
        if (dir === 'in' && !message.error && request && request.state !== 'answered') yield* this.ofResult(seen);
      }
      session.follow(seq, dir, message, request);
    }
  }

  private *ofResponse(seq: number, response: HttpResponseEntry): Generator<Event> {
    const { log } = this.session;
    const requestSeq = log.index.owner.get(seq);
    const request = requestSeq === undefined ? undefined : log.read(requestSeq).entry;
    if (request?.kind !== 'http-request' || request.purpose !== 'mcp') return;
    // Not its row: the client's reply is folded into the server's request.
    const message = log.index.owner.get(requestSeq as number);
    const carried = request.method === 'POST' && message !== undefined ? log.index.kind.get(message) : undefined;
    yield ['exchange', { request: inLowerCase(request), response: inLowerCase(response), carried }, NOWHERE];
  }

  private *ofResult(seen: Seen): Generator<Event> {
    const { request, result } = seen;
    const kind = listKindOf(request?.method);
    if (kind) return yield* this.ofPage(kind, seen);
    if (this.session.identity?.reply.seq === seen.seq) return yield ['handshake', result, { path: ['result'] }];
    const { index, runs } = this.session.log;
    const run = runs.get(index.run.get(request?.seq ?? -1) ?? -1);
    const name =
      request?.method === 'tools/call' ? request.name : run?.method === 'tools/call' ? run.subject : undefined;
    if (name === undefined) return;
    const polled = request?.method === 'tasks/get';
    const final = polled ? result.result : result;
    const direct = request?.method === 'tools/call' || request?.method === 'tasks/result';
    if (!isObject(final) || !(polled || direct) || ['input', 'task'].includes(statusOfReply(seen))) return;
    const path = polled ? ['result', 'result'] : ['result'];
    const exact = (): JsonNode | undefined => this.session.log.message(seen)?.get(...path);
    yield ['toolResult', { name, result: final, exact }, { item: { kind: 'tools', key: name }, path }];
  }

  private *ofPage(kind: ListKind, { request, result }: Seen): Generator<Event> {
    const { field, key: keyField } = LISTS[kind];
    const values = result[field];
    if (request?.cursor === undefined) {
      this.readings.set(kind, { cursor: undefined, count: 0 });
      yield ['listStart', kind, { scope: kind }];
    }
    // A page that somebody asked for out of turn would repeat entries that have been seen.
    const reading = this.readings.get(kind);
    if (!reading || reading.cursor !== request?.cursor || !Array.isArray(values)) return;
    for (const [position, value] of values.entries()) {
      const fields = asObject(value);
      const key = asString(fields[keyField]);
      const place = {
        scope: kind,
        path: ['result', field, position],
        item: { kind, key: key ?? `#${position}` },
      };
      yield ['item', { kind, key, fields, value }, place];
      for (const field of kind === 'tools' ? (['inputSchema', 'outputSchema'] as const) : []) {
        const root = fields[field];
        if (!isObject(root)) continue;
        for (const found of subschemas(root)) {
          const event = { field, root, schema: asObject(found.value), ...found };
          yield ['schema', event, { ...place, path: [...place.path, field, ...found.path] }];
        }
      }
    }
    reading.count += values.length;
    const cursor = asString(result.nextCursor);
    if (cursor !== undefined && cursor !== reading.cursor) {
      reading.cursor = cursor;
      return;
    }
    this.readings.delete(kind);
    yield ['listEnd', { kind, count: reading.count }, { scope: kind, path: ['result', field] }];
  }
}
