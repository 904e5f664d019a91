import { type CloseOptions, causeOf, delay, Failure, type Outgoing, type Transport } from '@mcp-inspector/client';
import { decodeFrame, type EndEntry, type Headers, MAX_MESSAGE_BYTES } from '@mcp-inspector/log';
import { TOO_LARGE, wireText } from '../stream/line-splitter.ts';
import { Pacer } from '../stream/pacer.ts';
import { type Endpoint, type EndpointCall, httpFailure, logWithBody, readText } from './endpoint.ts';
import { readEvents, type StreamPosition } from './event-stream.ts';
import { type HttpReply, readBody } from './http-client.ts';
import { OpenRequests } from './open-requests.ts';

const EVENT_STREAM = 'text/event-stream';
const DEFAULT_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const MAX_IDLE_RESUMES = 20;
/** Some servers hold the stream's headers back until its first event. */
const STREAM_ANSWER_MS = 500;
const DELETE_TIMEOUT_MS = 1000;

/** Streamable HTTP. Sessions, the GET stream and resuming come into play only with the revisions of 2025. */
export class StreamableHttpTransport implements Transport {
  readonly name = 'http';
  openStream: string | undefined;
  private sessionId: string | undefined;
  private revisionHeader: Headers = {};
  private readonly open = new OpenRequests();
  private readonly pacer: Pacer;
  private listening: Promise<void> | undefined;
  private closing: Promise<void> | undefined;

  constructor(private readonly endpoint: Endpoint) {
    this.pacer = new Pacer(endpoint.emit);
  }

  send(outgoing: Outgoing): Promise<void> {
    const { text, headers, probe, template, app, reply: awaited } = outgoing;
    const revision = headers['MCP-Protocol-Version'];
    if (revision && !probe) this.revisionHeader = { 'MCP-Protocol-Version': revision };
    return this.open.track(awaited?.abandoned, async (signal) => {
      const reply = await this.request({
        method: 'POST',
        headers: { Accept: `application/json, ${EVENT_STREAM}`, 'Content-Type': 'application/json', ...headers },
        body: text,
        probe,
        signal,
        onLogged: (exchange) =>
          this.endpoint.emit({ kind: 'message', dir: 'out', exchange, probe, template, app, text }),
      });
      if (reply.status < 300 && !probe) this.sessionId ??= reply.headers['mcp-session-id'];
      const position: StreamPosition = {};
      await this.read(reply, position);
      if (awaited?.resumable) await this.resume(position, awaited.isAwaited, signal);
      if (awaited?.isAwaited()) throw noReply(reply);
    });
  }

  listen(headers: Headers): Promise<void> {
    if (this.listening) return this.listening;
    this.revisionHeader = headers;
    const answered = new AbortController();
    // A server need not offer the stream. Its refusal is in the log.
    this.open.track(undefined, (signal) => this.keepListening(signal, answered)).catch(() => answered.abort());
    this.listening = delay(STREAM_ANSWER_MS, answered.signal);
    return this.listening;
  }

  close({ error, probe }: CloseOptions = {}): Promise<void> {
    this.closing ??= this.endSession().then(() => this.end({ by: 'client', error, probe }));
    return this.closing;
  }

  private async request(call: EndpointCall): Promise<HttpReply> {
    const session: Headers = this.sessionId === undefined ? {} : { 'Mcp-Session-Id': this.sessionId };
    try {
      return await this.endpoint.request({ ...call, headers: { ...call.headers, ...session } });
    } catch (error) {
      if (causeOf(error).code === 'ECONNREFUSED') this.lose(error);
      throw error;
    }
  }

  /** Logs a response and the frames in it. Resolves with their number. */
  private async read(reply: HttpReply, position: StreamPosition): Promise<number> {
    const { emit } = this.endpoint;
    const { exchange, status, contentType } = reply;
    if (status >= 300 || contentType === 'text/html') return this.readRefusal(reply);
    reply.log();
    if (contentType === EVENT_STREAM) return readEvents(reply, { emit, pacer: this.pacer, position });
    const body = await readBody(reply, MAX_MESSAGE_BYTES, (received) => {
      if (received.length > 0) emit({ kind: 'message', dir: 'in', exchange, ...wireText(received) });
    });
    if (!body) throw new Failure('TOO_LARGE', TOO_LARGE.text);
    // Some frameworks fill the body of a 202 with its status text.
    if (body.length > 0 && !(status === 202 && contentType === 'text/plain'))
      emit({ kind: 'message', dir: 'in', exchange, ...wireText(body) });
    return 1;
  }

  private async readRefusal(reply: HttpReply): Promise<number> {
    const body = await readText(reply);
    // The specification says 404. Many servers say 400 and name the session.
    const sessionEnded =
      this.sessionId !== undefined && (reply.status === 404 || (reply.status === 400 && /session/i.test(body)));
    const isMessage = !sessionEnded && reply.status !== 429 && decodeFrame(body).stray === undefined;
    reply.log(isMessage ? undefined : body || undefined);
    if (sessionEnded)
      this.lose(new Failure('SESSION_ENDED', `The session ended: the server no longer knows ${this.sessionId}.`));
    if (!isMessage) throw httpFailure(reply, body);
    this.endpoint.emit({ kind: 'message', dir: 'in', exchange: reply.exchange, text: body });
    return 1;
  }

  private get(position: StreamPosition, signal: AbortSignal): Promise<HttpReply> {
    const resumeAt: Headers = position.lastEventId === undefined ? {} : { 'Last-Event-ID': position.lastEventId };
    return this.request({
      method: 'GET',
      headers: { Accept: EVENT_STREAM, ...this.revisionHeader, ...resumeAt },
      signal,
    });
  }

  private async resume(position: StreamPosition, isAwaited: () => boolean, signal: AbortSignal): Promise<void> {
    for (let idle = 0; isAwaited() && position.lastEventId !== undefined && idle < MAX_IDLE_RESUMES; ) {
      await delay(position.retryMs ?? DEFAULT_RETRY_MS, signal);
      if (!isAwaited()) return;
      idle = (await this.read(await this.get(position, signal), position)) > 0 ? 0 : idle + 1;
    }
  }

  private async keepListening(signal: AbortSignal, answered: AbortController): Promise<void> {
    const position: StreamPosition = {};
    for (let quickDrops = 0, wasOpen = false; !signal.aborted; wasOpen = true) {
      const opened = performance.now();
      const reply = await this.get(position, signal);
      answered.abort();
      // The first refusal only says that there is no such stream. A later one may say that the session is gone.
      if (reply.contentType !== EVENT_STREAM || reply.status >= 300)
        return void (await (wasOpen ? this.readRefusal(reply) : logWithBody(reply)));
      this.openStream =
        'the GET stream, which a server that handles one request at a time never gets past (turn it off in Settings)';
      await this.read(reply, position);
      this.openStream = undefined;
      quickDrops = performance.now() - opened < DEFAULT_RETRY_MS ? quickDrops + 1 : 0;
      const retryMs = position.retryMs ?? DEFAULT_RETRY_MS;
      await delay(Math.max(retryMs, Math.min(2 ** quickDrops * 50, LONGEST_RETRY_MS)), signal);
    }
  }

  private async endSession(): Promise<void> {
    this.pacer.release();
    await this.open.abortAll();
    if (this.sessionId === undefined) return;
    const call = { method: 'DELETE', headers: this.revisionHeader, signal: AbortSignal.timeout(DELETE_TIMEOUT_MS) };
    await this.request(call).then(logWithBody, () => {});
  }

  private lose(error: unknown): void {
    if (this.closing) return;
    this.closing = Promise.resolve();
    this.pacer.release();
    this.end({ by: 'server', error: causeOf(error) });
    void this.open.abortAll();
  }

  private end(end: Omit<EndEntry, 't' | 'kind'>): void {
    this.endpoint.emit({ kind: 'end', ...end });
  }
}

function noReply({ status, contentType }: HttpReply): Failure {
  const what = contentType === EVENT_STREAM ? 'The event stream ended' : `The server answered HTTP ${status}`;
  return new Failure('NO_REPLY', `${what} with no reply to this request.`);
}
