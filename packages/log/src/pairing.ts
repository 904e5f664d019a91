import {
  type Direction,
  type EndEntry,
  type HttpResponseEntry,
  type MessageEntry,
  opposite,
  type RequestId,
} from './entry.ts';
import type { Decoded } from './format.ts';
import type { Message } from './frame.ts';
import type { LogIndex } from './log-index.ts';
import { type Status, statusOfReply } from './status.ts';

/** A request that an entry brought to its end, with the reply if there was one. */
export interface Settlement {
  seq: number;
  dir: Direction;
  request: Message;
  status: Status;
  reply?: Message;
}

interface Pending extends Pick<Settlement, 'seq' | 'dir' | 'request'> {
  /** An open request of the client's with the same id, which the next reply after this one's is for. */
  earlier?: Pending;
}

interface Exchange {
  seq: number;
  /** The request that it carried. */
  key?: string;
}

/** A server's requests past this many open ones are in the log, but are not paired, so they take no memory. */
const MOST_PENDING = 10_000;
const NOTHING_SETTLED: readonly Settlement[] = [];

/** A reply whose id is `"1"` still answers request `1`: the checks point that out, and the call goes on. */
const keyOf = (dir: Direction, id: RequestId | undefined, session = 0): string => `${session}${dir}${id}`;

/** Joins requests to their replies and to the HTTP exchanges that carried them. */
export class Pairing {
  private readonly pending = new Map<string, Pending>();
  private readonly exchanges = new Map<number, Exchange>();
  private lastStart = 0;

  constructor(private readonly index: LogIndex) {}

  add(seq: number, { entry, frame }: Decoded): readonly Settlement[] {
    switch (entry.kind) {
      case 'message':
        return this.addMessages(seq, entry, frame?.messages ?? []);
      case 'abandon': {
        const key = this.exchanges.get(entry.exchange ?? -1)?.key ?? keyOf('out', entry.id);
        const settled = this.settle(key, seq, entry.reason);
        if (settled[0]) this.index.owner.set(seq, settled[0].seq);
        return settled;
      }
      case 'end':
        return this.end(seq, entry);
      case 'start':
        this.lastStart = seq;
        break;
      case 'http-request':
        this.addHttpRequest(seq, entry.exchange);
        break;
      case 'http-response':
        this.addHttpResponse(seq, entry);
        break;
    }
    return NOTHING_SETTLED;
  }

  private addMessages(seq: number, entry: MessageEntry, messages: Message[]): readonly Settlement[] {
    const exchange = entry.exchange === undefined ? undefined : this.exchanges.get(entry.exchange);
    if (exchange) this.index.exchange.set(seq, exchange.seq);
    if (exchange && entry.dir === 'out') {
      this.index.owner.set(exchange.seq, seq);
      this.index.changes.push(exchange.seq);
    }
    let settled = NOTHING_SETTLED;
    for (const message of messages) {
      if (message.type === 'request') {
        if (entry.dir === 'in' && this.pending.size >= MOST_PENDING) continue;
        let key = keyOf(entry.dir, message.id, entry.session);
        // Clients with no session may use one id at the same time. Each gets its reply on its own exchange.
        if (exchange && entry.dir === 'out' && this.pending.has(key)) key = `${seq}:${key}`;
        const earlier = entry.dir === 'out' ? this.pending.get(key) : undefined;
        this.pending.set(key, { seq, dir: entry.dir, request: message, earlier });
        this.index.status.set(seq, 'pending');
        if (exchange && entry.dir === 'out') exchange.key = key;
      } else if (message.type === 'response') {
        settled = [...settled, ...this.addReply(seq, entry, message, exchange)];
      } else if (message.method === 'notifications/cancelled') {
        const id = message.params.requestId;
        if (typeof id !== 'object')
          settled = [...settled, ...this.settle(keyOf(entry.dir, String(id), entry.session), seq, 'cancelled')];
      }
    }
    return settled;
  }

  private addReply(
    seq: number,
    { dir, session }: MessageEntry,
    reply: Message,
    exchange: Exchange | undefined,
  ): readonly Settlement[] {
    let key = keyOf(opposite(dir), reply.id, session);
    if (dir === 'in' && exchange?.key?.endsWith(`:${key}`)) key = exchange.key;
    // A server that refuses a POST before reading its id still answers on that request's own exchange.
    if (!this.pending.has(key) && reply.error && dir === 'in' && exchange?.key) key = exchange.key;
    const settled = this.settle(key, seq, statusOfReply(reply), reply);
    const request = settled[0];
    if (!request) {
      if (reply.error) this.index.status.set(seq, 'protocol-error');
      return settled;
    }
    this.index.owner.set(seq, request.seq);
    // The probe that finds a modern server is that server's real handshake.
    if (request.request.method === 'server/discover' && 'supportedVersions' in reply.result)
      this.index.setProbe(request.seq, false);
    return settled;
  }

  /** A repeat after a redirect or a sign-in takes over the message. The attempt before it becomes a row of its own. */
  private addHttpRequest(seq: number, exchange: number): void {
    const { index } = this;
    const earlier = this.exchanges.get(exchange);
    this.exchanges.set(exchange, { seq, key: earlier?.key });
    index.status.set(seq, 'pending');
    const message = earlier && index.owner.get(earlier.seq);
    if (!earlier || message === undefined) return;
    index.owner.set(earlier.seq, undefined);
    index.owner.set(seq, message);
    index.exchange.set(message, seq);
    if (index.kind.get(message) !== 'request') index.status.set(message, undefined);
    index.changes.push(earlier.seq);
  }

  private addHttpResponse(seq: number, { exchange, status = 0 }: HttpResponseEntry): void {
    const request = this.exchanges.get(exchange)?.seq;
    if (request === undefined) return;
    const { index } = this;
    const row = index.rowOf(request);
    index.owner.set(seq, request);
    index.outcome.set(request, seq);
    index.status.set(request, status > 0 && status < 400 ? 'ok' : 'failed');
    index.httpStatus.set(request, status);
    index.httpStatus.set(row, status);
    if (index.kind.get(row) !== 'request' && index.status.get(request) === 'failed') index.status.set(row, 'failed');
    index.changes.push(row);
  }

  private end(seq: number, entry: EndEntry): readonly Settlement[] {
    // A process that the probe itself killed is ours from its first line to its last.
    if (entry.probe) for (let earlier = this.lastStart; earlier < seq; earlier++) this.index.setProbe(earlier, true);
    const status = entry.by === 'client' ? 'cancelled' : 'crashed';
    if (status === 'crashed') this.index.status.set(seq, status);
    this.exchanges.clear();
    const settled: Settlement[] = [];
    for (const key of [...this.pending.keys()])
      while (this.pending.has(key)) settled.push(...this.settle(key, seq, status));
    return settled;
  }

  private settle(key: string, outcome: number, status: Status, reply?: Message): readonly Settlement[] {
    const pending = this.pending.get(key);
    if (!pending) return NOTHING_SETTLED;
    if (pending.earlier) this.pending.set(key, pending.earlier);
    else this.pending.delete(key);
    this.index.outcome.set(pending.seq, outcome);
    this.index.status.set(pending.seq, status);
    this.index.changes.push(pending.seq);
    return [{ seq: pending.seq, dir: pending.dir, request: pending.request, status, reply }];
  }
}
