import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { maskUrl, UsageError } from '@mcp-inspector/target';
import { splitCredentials } from '@mcp-inspector/transports/credentials';
import { HttpClient } from '@mcp-inspector/transports/http';
import { TapLog, type TapOptions } from '../tap-log.ts';
import { Exchange } from './exchange.ts';
import { endpointRewriter, forwardedHeaders, rebased } from './rewrite.ts';
import { Traffic } from './traffic.ts';

/** Shorter than servers keep an idle connection, so that no request goes out on one that is just being closed. */
const IDLE_CONNECTION_MS = 1000;

export interface HttpTapOptions extends TapOptions {
  port: number;
  caFile?: string;
  /** Says why a request's `Host` or `Origin` may not come in. */
  refusal(headers: http.IncomingHttpHeaders): { status: number; message: string } | undefined;
}

export interface HttpTap {
  /** What the host's config should name. */
  url: string;
  /** Completes the log. */
  end(): void;
}

/** Listens on loopback, and passes each request on to the same path of the server at `url`. */
export async function tapHttp(url: string, options: HttpTapOptions): Promise<HttpTap> {
  const { url: upstream, basic } = splitCredentials(url);
  const { proxy: _, ...route } = await new HttpClient(() => {}, options).route(upstream);
  const scheme = upstream.protocol === 'https:' ? https : http;
  const agent = route.agent ?? new scheme.Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });
  const server = http.createServer({ requestTimeout: 0 });
  const port = await listen(server, options.port);
  const target = { type: 'url', url, caFile: options.caFile } as const;
  const traffic = new Traffic(target, new TapLog(target, options));

  server.on('request', (request, response) => {
    const { url: asked = '', method, headers } = request;
    const notAPath = asked.startsWith('/') ? undefined : { status: 400, message: 'The tap takes only paths.' };
    const refusal = options.refusal(headers) ?? notAPath;
    if (refusal) return answer(response, refusal.status, refusal.message);
    const path = asked === upstream.pathname ? asked + upstream.search : asked;
    const outgoing = scheme.request(upstream, { ...route, agent, method, path });
    for (const [name, value] of forwardedHeaders(request))
      if (!/^host$/i.test(name)) outgoing.appendHeader(name, value);
    if (basic && !headers.authorization) outgoing.setHeader('Authorization', basic);
    // A server that is down, or refuses early, takes no more of the body. The host must still get to its end.
    request.pipe(outgoing).on('close', () => request.resume());
    const exchange = new Exchange(traffic, request, upstream.origin + path);

    outgoing.on('response', (reply) => {
      passReply(reply, response, upstream.origin, `http://${headers.host}`);
      exchange.replied(reply);
    });
    outgoing.on('error', (error: NodeJS.ErrnoException) => {
      if (response.headersSent || response.destroyed) return;
      const cause = { code: error.code ?? 'FAILED', message: error.message || String(error.code) };
      answer(response, 502, `The tap can't reach ${maskUrl(url)}: ${cause.message}`);
      exchange.failed(cause);
    });
    response.on('close', () => {
      if (response.writableFinished) return;
      exchange.closedByClient();
      outgoing.destroy();
    });
  });
  return { url: `http://127.0.0.1:${port}${upstream.pathname}`, end: () => traffic.end() };
}

function passReply(
  reply: http.IncomingMessage,
  response: http.ServerResponse,
  origin: string,
  ownOrigin: string,
): void {
  const headers = forwardedHeaders(reply).flatMap(([name, value]) => [
    name,
    /^location$/i.test(name) ? rebased(value, origin, ownOrigin) : value,
  ]);
  response.sendDate = false;
  try {
    response.writeHead(reply.statusCode ?? 0, reply.statusMessage, headers).flushHeaders();
  } catch {
    // Node reads some heads that it refuses to write, such as one with the status 99.
    response.destroy();
    return;
  }
  const rewriter = endpointRewriter(reply.headers, origin, ownOrigin);
  pipeline(rewriter ? [reply, rewriter, response] : [reply, response], () => {});
}

function answer(response: http.ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'X-Content-Type-Options': 'nosniff' }).end(text);
}

async function listen(server: http.Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    throw new UsageError(`Can't listen on port ${port} (${(error as Error).message}). Choose another with --listen.`);
  }
}
