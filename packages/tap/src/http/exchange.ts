import type { IncomingMessage } from 'node:http';
import { StringDecoder } from 'node:string_decoder';
import {
  type AbandonEntry,
  type Cause,
  type Direction,
  decodeFrame,
  MAX_MESSAGE_BYTES,
  type RequestId,
  type WireText,
} from '@mcp-inspector/log';
import { wireText } from '@mcp-inspector/transports';
import { createParser } from 'eventsource-parser';
import { TOO_LARGE_TO_RECORD } from '../tap-log.ts';
import { gather, readAlong } from './body.ts';
import { isEventStream } from './rewrite.ts';
import type { Traffic } from './traffic.ts';

const MAX_LOGGED_BODY_BYTES = 2 ** 20;
const CLOSED: Cause = { code: 'CANCELLED', message: 'The client closed the connection before the reply.' };

const withoutSlash = ({ pathname }: URL): string => pathname.replace(/\/$/, '');
const nameOfEndpoint = ({ pathname, search }: URL): string => pathname + search;

/** Records one request and its response, as they pass. */
export class Exchange {
  private readonly number: number;
  private readonly url: URL;
  /** The bodies of anything else, such as a sign-in, are left out of the log: they hold credentials. */
  private readonly isMcp: boolean;
  private session: number | undefined;
  /** The request that it carries, for as long as its reply can come on this exchange only. */
  private awaited: RequestId | undefined;
  private hasResponse = false;
  private outcome: Pick<AbandonEntry, 'reason' | 'cause'> | undefined;

  constructor(
    private readonly traffic: Traffic,
    request: IncomingMessage,
    url: string,
  ) {
    const { method = '', headers } = request;
    this.number = traffic.nextExchange(method, headers);
    this.url = new URL(url);
    const id = headers['mcp-session-id'];
    this.session = id ? traffic.session(String(id)) : traffic.knownSession(nameOfEndpoint(this.url));
    this.isMcp =
      this.session !== undefined ||
      withoutSlash(this.url) === withoutSlash(new URL(traffic.target.url)) ||
      /text\/event-stream/.test(headers.accept ?? '');
    traffic.log.emit({
      kind: 'http-request',
      exchange: this.number,
      purpose: this.isMcp ? 'mcp' : 'oauth',
      method,
      url: traffic.maskedUrl(url),
      headers: traffic.maskedHeaders(headers),
    });
    if (!this.isMcp) return;
    gather(request, (body) => {
      this.logBody('out', body);
      this.settle();
    });
  }

  replied(reply: IncomingMessage): void {
    const { statusCode: status = 0, headers } = reply;
    this.hasResponse = true;
    const logHead = (body?: string): void =>
      this.traffic.log.emit({
        kind: 'http-response',
        exchange: this.number,
        status,
        headers: this.traffic.maskedHeaders(headers),
        body,
      });
    const ended = (): void => {
      const message = `The server's response, HTTP ${status}, ended with no reply to this request.`;
      if (status !== 202) this.giveUp('failed', { code: status < 300 ? 'NO_REPLY' : `HTTP_${status}`, message });
    };
    const carriesFrames = status < 300 && status !== 202 && !headers['content-type']?.includes('text/html');
    if (!this.isMcp || carriesFrames) logHead();
    if (!this.isMcp) return;
    if (carriesFrames && isEventStream(headers)) {
      this.readEvents(reply, ended);
      return;
    }
    gather(reply, (body) => {
      const text = carriesFrames ? '' : (body?.toString('utf8', 0, MAX_LOGGED_BODY_BYTES) ?? '');
      const isFrame = carriesFrames || decodeFrame(text).stray === undefined;
      if (!carriesFrames) logHead(isFrame ? undefined : text || undefined);
      if (isFrame) this.logBody('in', body);
      ended();
    });
  }

  failed(cause: Cause, reason: AbandonEntry['reason'] = 'failed'): void {
    if (!this.hasResponse)
      this.traffic.log.emit({ kind: 'http-response', exchange: this.number, headers: {}, error: cause.message });
    this.hasResponse = true;
    this.giveUp(reason, cause);
  }

  closedByClient(): void {
    this.failed(CLOSED, 'cancelled');
  }

  private readEvents(reply: IncomingMessage, onEnd: () => void): void {
    const { traffic } = this;
    const note = (level: 'info' | 'warning', code: string, text: string): void =>
      traffic.log.emit({ kind: 'note', level, code, text });
    let isReadable = true;
    const parser = createParser({
      maxBufferSize: MAX_MESSAGE_BYTES,
      onEvent: ({ event = 'message', id, data }) => {
        // The client can take this stream up again on another exchange.
        if (id !== undefined) this.awaited = undefined;
        if (event === 'endpoint' && URL.canParse(data, this.url.href)) {
          this.session = traffic.session(nameOfEndpoint(new URL(data, this.url)));
          traffic.use('sse');
          note('info', 'sse-endpoint', `The endpoint event says ${traffic.maskedUrl(data)}`);
        } else if (event !== 'message') note('warning', 'other-event', `An event of type "${event}": ${data}`);
        else if (data !== '') this.logFrame('in', { text: data });
      },
      onError: ({ type, line }) => {
        isReadable = type !== 'max-buffer-size-exceeded';
        if (isReadable) note('warning', 'not-an-event', `A line of the event stream is no field of an event: ${line}`);
        else traffic.log.emit(TOO_LARGE_TO_RECORD);
      },
    });
    const decoder = new StringDecoder();
    readAlong(reply, (chunk) => isReadable && parser.feed(decoder.write(chunk)), onEnd);
  }

  private logBody(dir: Direction, body: Buffer | undefined): void {
    if (!body) this.traffic.log.emit(TOO_LARGE_TO_RECORD);
    else if (body.length > 0) this.logFrame(dir, wireText(body));
  }

  private logFrame(dir: Direction, wire: WireText): void {
    this.traffic.log.emit({ kind: 'message', dir, exchange: this.number, session: this.session, ...wire });
    if (dir === 'in' && this.awaited === undefined) return;
    const { messages } = decodeFrame(wire.text);
    if (dir === 'out') this.awaited = messages.findLast(({ type }) => type === 'request')?.id;
    else if (messages.some(({ type }) => type === 'response')) this.awaited = undefined;
  }

  private giveUp(reason: AbandonEntry['reason'], cause: Cause): void {
    this.outcome ??= { reason, cause };
    this.settle();
  }

  /** A refusal may come before the request's body is all in. */
  private settle(): void {
    if (!this.outcome || this.awaited === undefined) return;
    this.traffic.log.emit({ kind: 'abandon', id: this.awaited, exchange: this.number, ...this.outcome });
    this.awaited = undefined;
  }
}
