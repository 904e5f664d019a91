import { type IncomingMessage, request as plainRequest, type RequestOptions } from 'node:http';
import { causeOf, Failure } from '@mcp-inspector/client';
import type { Emit, Headers, HttpRequestEntry } from '@mcp-inspector/log';
import { maskUrl, maskValues } from '@mcp-inspector/target';
import { type Route, routeTo } from './route.ts';

export interface HttpCall extends Pick<HttpRequestEntry, 'exchange' | 'purpose' | 'method' | 'probe'> {
  url: URL;
  headers: Headers;
  body?: string;
  /** What the log shows as the body. An MCP frame is left out, since it has an entry of its own. */
  loggedBody?: string;
  signal?: AbortSignal;
  /** Resolves the host's name, and may refuse the address. */
  lookup?: RequestOptions['lookup'];
  /** Runs once the request is in the log, before it is sent. */
  onLogged?(): void;
}

export interface HttpReply {
  exchange: number;
  status: number;
  /** By lower-case name. */
  headers: Headers;
  /** Without parameters, in lower case. */
  contentType: string;
  stream: IncomingMessage;
  /** Puts the response in the log. Call it once, with the body if that is not made of frames. */
  log(body?: string): void;
}

interface HttpOptions {
  caFile?: string;
  secretNames?: string[];
}

/** Makes single HTTP requests, with no redirect, timeout or header of its own, and logs each with credentials masked. */
export class HttpClient {
  private exchanges = 0;
  private readonly routes = new Map<string, Promise<Route>>();

  constructor(
    private readonly emit: Emit,
    private readonly options: HttpOptions,
  ) {}

  nextExchange(): number {
    return ++this.exchanges;
  }

  route(url: URL): Promise<Route> {
    const route = this.routes.get(url.origin) ?? routeTo(url, this.options.caFile);
    this.routes.set(url.origin, route);
    return route;
  }

  logRequest(
    { exchange, purpose, method, probe, url, headers, loggedBody }: HttpCall,
    proxy: string | undefined,
  ): void {
    const masked = maskValues(headers, this.options.secretNames);
    this.emit({
      kind: 'http-request',
      exchange,
      probe,
      purpose,
      method,
      url: maskUrl(url.href),
      headers: masked,
      body: loggedBody,
      proxy,
    });
  }

  toReply(exchange: number, stream: IncomingMessage): HttpReply {
    const headers = Object.fromEntries(
      Object.entries(stream.headers).map(([name, value]) => [name, [value].flat().join(', ')]),
    );
    const status = stream.statusCode ?? 0;
    const contentType = (headers['content-type'] ?? '').replace(/;.*/, '').trim().toLowerCase();
    const log = (body?: string): void =>
      this.emit({
        kind: 'http-response',
        exchange,
        status,
        headers: maskValues(headers, this.options.secretNames),
        body,
      });
    return { exchange, status, headers, contentType, stream, log };
  }

  /** Resolves when the response's headers are in. Rejects with a `Failure`, which is then in the log. */
  async request(call: HttpCall): Promise<HttpReply> {
    const { exchange, url, method, body, signal, lookup } = call;
    const { proxy, ...route } = await this.route(url);
    const send = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
    const headers =
      body === undefined ? call.headers : { ...call.headers, 'Content-Length': String(Buffer.byteLength(body)) };
    this.logRequest({ ...call, headers }, proxy);
    call.onLogged?.();
    try {
      const stream = await new Promise<IncomingMessage>((resolve, reject) => {
        signal?.throwIfAborted();
        const request = send(url, { ...route, method, headers, lookup }, resolve).on('error', reject);
        // Node's own `signal` option raises an error on a socket that nobody watches once the response is complete.
        const abort = (): void => void request.destroy();
        signal?.addEventListener('abort', abort);
        request.on('close', () => signal?.removeEventListener('abort', abort)).end(body);
      });
      // Whoever reads the body sees its error. Without a listener, one that nobody reads would end the process.
      stream.on('error', () => {});
      return this.toReply(exchange, stream);
    } catch (error) {
      const { code, message } = causeOf(error);
      const reason = signal?.aborted
        ? 'Closed by the client before the response.'
        : proxy
          ? `${message} (through the proxy ${proxy})`
          : message;
      this.emit({ kind: 'http-response', exchange, headers: {}, error: reason });
      throw new Failure(code, reason);
    }
  }
}

/** The body, or undefined as soon as it passes `maxBytes`. */
export async function readBody(
  { stream }: HttpReply,
  maxBytes: number,
  onBroken?: (received: Buffer) => void,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      length += chunk.length;
      if (length > maxBytes) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    onBroken?.(Buffer.concat(chunks, length));
    throw new Failure(causeOf(error).code, 'The connection broke in the middle of the reply.');
  }
  return Buffer.concat(chunks, length);
}
