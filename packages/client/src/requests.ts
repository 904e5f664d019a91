import { asObject, type Json, stringify } from '@mcp-inspector/json';
import {
  type AbandonEntry,
  type Arrival,
  type Cause,
  decodeFrame,
  type Headers,
  type Log,
  type Message,
  type RequestId,
  type Status,
} from '@mcp-inspector/log';
import { isModern } from '@mcp-inspector/target';
import { Clock, OVERALL_LIMIT_FACTOR } from './clock.ts';
import { requestHeaders } from './request-headers.ts';
import { causeOf, type Outgoing, type Transport } from './transport.ts';

/** How a request ended. It is never an exception: a failure is something to show. */
export interface Outcome {
  id: RequestId;
  status: Status;
  /** The entry that ended it. */
  seq: number;
  reply?: Message;
  /** Why there is no reply. */
  cause?: Cause;
}

export interface SendOptions extends Pick<Outgoing, 'probe' | 'template' | 'app'> {
  /** 0 is no limit. */
  timeoutMs: number;
  signal?: AbortSignal;
}

interface Pending {
  id: RequestId;
  message: Message;
  clock: Clock;
  stream: AbortController;
  probe: boolean;
  resolve(outcome: Outcome): void;
}

export const CANCELLED: Cause = { code: 'CANCELLED', message: 'Cancelled by the user.' };

/** The specification forbids cancelling a handshake, and a task has its own way. */
const NEVER_CANCELLED = /^(?:initialize$|server\/discover$|tasks\/)/;

/** Sends text over one transport, and waits for the log to settle each request. */
export class Requests {
  /** The revision that the handshake agreed on. */
  revision: string | undefined;
  private readonly pending = new Map<string, Pending>();
  private readonly unsubscribe: () => void;
  private readonly ending = new AbortController();
  private end: Omit<Outcome, 'id'> | undefined;
  private pauses = 0;

  constructor(
    private readonly transport: Transport,
    private readonly log: Log,
    private readonly inputSchemaOf: (tool: string) => Json | undefined,
  ) {
    this.unsubscribe = log.subscribe((arrival) => this.handle(arrival));
  }

  /** Aborts when the connection ends. */
  get ended(): AbortSignal {
    return this.ending.signal;
  }

  /** Sends any text. If it is a request, resolves when that is settled; otherwise once it is sent. */
  async send(text: string, options: SendOptions): Promise<Outcome | undefined> {
    const message = decodeFrame(text).messages[0];
    const { probe, template, app } = options;
    const outgoing = { text, headers: this.headersFor(message), probe, template, app };
    if (message?.type === 'request') return this.request(outgoing, message, options);
    // A refusal is in the log, and no call depends on it.
    if (!this.end) await this.transport.send(outgoing).catch(() => {});
    return undefined;
  }

  async notify(method: string, params?: object): Promise<void> {
    await this.send(stringify({ jsonrpc: '2.0', method, params }), { timeoutMs: 0 });
  }

  headersFor(message: Message | undefined): Headers {
    return requestHeaders(message, this.revision, this.inputSchemaOf);
  }

  /** Stops waiting for a request, or for a run that is between requests, and tells the server if it should know. */
  abandon(id: RequestId, reason: AbandonEntry['reason'], cause: Cause): Outcome {
    if (this.end) return { id, ...this.end };
    const pending = this.pending.get(String(id));
    const seq = this.log.append({ kind: 'abandon', id, reason, cause });
    const closingSuffices = this.transport.name === 'http' && isModern(this.revision);
    if (
      pending &&
      !pending.probe &&
      reason !== 'failed' &&
      !closingSuffices &&
      !NEVER_CANCELLED.test(pending.message.method ?? '')
    ) {
      void this.notify('notifications/cancelled', {
        requestId: id,
        reason: reason === 'timeout' ? 'Timed out' : cause.message,
      });
    }
    pending?.stream.abort();
    const outcome = { id, status: reason, seq, cause };
    // A request that failed before it reached the log, for want of a CA file or a login, is not settled there.
    if (pending && this.pending.get(String(id)) === pending) {
      this.pending.delete(String(id));
      pending.resolve(outcome);
    }
    return outcome;
  }

  /** Ends the standing subscription before a close. Python's SDK would answer it with an error, which looks like a fault. */
  stopListening(): void {
    for (const { id, message } of this.pending.values())
      if (message.method === 'subscriptions/listen')
        this.abandon(id, 'cancelled', { code: 'CANCELLED', message: 'The client is closing.' });
  }

  /** No request times out while `wait` lasts. */
  async whileUserDecides<Result>(wait: Promise<Result>): Promise<Result> {
    this.pauses++;
    for (const { clock } of this.pending.values()) clock.stop();
    try {
      return await wait;
    } finally {
      if (--this.pauses === 0) for (const { clock } of this.pending.values()) clock.start();
    }
  }

  private request(outgoing: Outgoing, message: Message, { timeoutMs, signal }: SendOptions): Promise<Outcome> {
    const id = message.id as RequestId;
    if (this.end) return Promise.resolve({ id, ...this.end });
    if (signal?.aborted) return Promise.resolve(this.abandon(id, 'cancelled', CANCELLED));
    const cancel = (): void => void this.abandon(id, 'cancelled', causeOfAbort(signal));
    return new Promise((resolve) => {
      const pending: Pending = {
        id,
        message,
        probe: outgoing.probe ?? false,
        clock: new Clock(timeoutMs, (limit) =>
          this.abandon(id, 'timeout', this.timeoutCause(pending, timeoutMs, limit)),
        ),
        stream: new AbortController(),
        resolve: (outcome) => {
          pending.clock.stop();
          signal?.removeEventListener('abort', cancel);
          resolve(outcome);
        },
      };
      const isAwaited = (): boolean => this.pending.get(String(id)) === pending;
      this.pending.get(String(id))?.clock.stop();
      this.pending.set(String(id), pending);
      signal?.addEventListener('abort', cancel);
      if (this.pauses === 0) pending.clock.start();
      const reply = { isAwaited, abandoned: pending.stream.signal, resumable: !isModern(this.revision) };
      this.transport.send({ ...outgoing, reply }).catch((error: unknown) => {
        if (isAwaited()) this.abandon(id, 'failed', causeOf(error));
      });
    });
  }

  private handle({ seq, entry, frame, settled }: Arrival): void {
    const cause = entry.kind === 'abandon' ? entry.cause : entry.kind === 'end' ? entry.error : undefined;
    for (const { dir, request, status, reply } of settled) {
      const pending = dir === 'out' ? this.pending.get(String(request.id)) : undefined;
      if (!pending) continue;
      this.pending.delete(String(request.id));
      pending.resolve({ id: pending.id, status, seq, reply, cause });
    }
    if (entry.kind === 'end') {
      this.end = { status: entry.by === 'client' ? 'cancelled' : 'crashed', seq, cause };
      for (const { id, resolve } of this.pending.values()) resolve({ id, ...this.end });
      this.pending.clear();
      this.unsubscribe();
      this.ending.abort();
    } else if (entry.kind === 'note' && entry.code === 'message-too-large') {
      // The message was not read, so it can be told whose reply it was only if one request is waiting.
      const [only, ...others] = this.waiting();
      if (only && others.length === 0) this.abandon(only.id, 'failed', { code: 'TOO_LARGE', message: entry.text });
    }
    for (const { method, params } of frame?.messages ?? []) {
      if (method !== 'notifications/progress' || this.pauses > 0) continue;
      for (const { message, clock } of this.pending.values()) {
        if (asObject(message.params._meta).progressToken === params.progressToken) clock.start();
      }
    }
  }

  private waiting(): Pending[] {
    return [...this.pending.values()].filter(
      ({ message, probe }) => !probe && message.method !== 'subscriptions/listen',
    );
  }

  private timeoutCause(pending: Pending, timeoutMs: number, limit: 'quiet' | 'overall'): Cause {
    const { method } = pending.message;
    const seconds = timeoutMs / 1000;
    const what =
      limit === 'quiet'
        ? `${method} got no reply and no progress for ${seconds} s.`
        : `${method} kept reporting progress past the overall limit of ${seconds * OVERALL_LIMIT_FACTOR} s.`;
    const others = [...this.pending.values()]
      .filter((other) => other !== pending && !other.probe)
      .map(({ message }) => message.method);
    const open = [...new Set(others), this.transport.openStream].filter(Boolean);
    return { code: 'TIMEOUT', message: open.length > 0 ? `${what} Also open: ${open.join(', ')}.` : what };
  }
}

/** A signal may be aborted with a `Cause` that says why. */
export function causeOfAbort(signal: AbortSignal | undefined): Cause {
  return typeof signal?.reason?.code === 'string' ? causeOf(signal.reason) : CANCELLED;
}
