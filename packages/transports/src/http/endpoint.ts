import { STATUS_CODES } from 'node:http';
import { Failure } from '@mcp-inspector/client';
import type { Emit, Headers } from '@mcp-inspector/log';
import { maskUrl, type UrlTarget } from '@mcp-inspector/target';
import type { Authorizer } from './authorizer.ts';
import { splitCredentials } from './credentials.ts';
import { type HttpCall, type HttpClient, type HttpReply, readBody } from './http-client.ts';

const MAX_REDIRECTS = 5;
const MAX_LOGGED_BODY_BYTES = 2 ** 20;

export interface EndpointCall extends Pick<HttpCall, 'method' | 'headers' | 'body' | 'probe'> {
  url?: URL;
  signal: AbortSignal;
  /** Runs when the first attempt is in the log. */
  onLogged?(exchange: number): void;
}

/** A server's URL with the user's headers and login. It follows redirects within the host, and signs in when refused. */
export class Endpoint {
  url: URL;
  private readonly basic: string | undefined;

  constructor(
    private readonly target: UrlTarget,
    readonly http: HttpClient,
    readonly emit: Emit,
    private readonly authorizer: Authorizer | undefined,
  ) {
    if (!URL.canParse(target.url)) throw new Failure('BAD_URL', `${maskUrl(target.url)} is not a valid URL.`);
    const { url, basic } = splitCredentials(target.url);
    this.url = url;
    this.basic = basic;
  }

  /** The user's own headers win over ours, so that a server can be tried with any. */
  async headersWith(ours: Headers): Promise<Headers> {
    const authorization = this.hasOwnAuthorization ? undefined : (this.basic ?? (await this.authorizer?.header()));
    const all = [
      ...Object.entries({ ...ours, ...(authorization && { Authorization: authorization }) }),
      ...Object.entries(this.target.headers ?? {}),
    ];
    return Object.fromEntries(new Map(all.map((header) => [header[0].toLowerCase(), header])).values());
  }

  /** The reply is not yet in the log. A refusal that no sign-in mends is, and rejects with a `Failure`. */
  async request(call: EndpointCall): Promise<HttpReply> {
    const exchange = this.http.nextExchange();
    let url = call.url ?? this.url;
    let onLogged: (() => void) | undefined = () => call.onLogged?.(exchange);
    for (let redirects = 0, refusals = 0; ; onLogged = undefined) {
      const headers = await this.headersWith(call.headers);
      const reply = await this.http.request({ ...call, exchange, purpose: 'mcp', url, headers, onLogged });
      const { status } = reply;
      if (status >= 300 && status < 400 && reply.headers.location !== undefined) {
        await logWithBody(reply);
        url = redirectTarget(url, reply, call.method, ++redirects);
        if (!call.url) this.url = url;
      } else if (status === 401 || status === 403) {
        const body = await logWithBody(reply);
        const refusal = {
          status,
          headers: reply.headers,
          body,
          sent: headers.Authorization,
          attempt: ++refusals,
          signal: call.signal,
        };
        // Saying goodbye is not worth a sign-in.
        if (this.hasOwnAuthorization || call.method === 'DELETE' || !(await this.authorizer?.recover(refusal)))
          throw httpFailure(reply, body);
      } else {
        return reply;
      }
    }
  }

  private get hasOwnAuthorization(): boolean {
    return Object.keys(this.target.headers ?? {}).some((name) => name.toLowerCase() === 'authorization');
  }
}

function redirectTarget(from: URL, { status, headers }: HttpReply, method: string, count: number): URL {
  const location = headers.location ?? '';
  const to = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  const refuse = (why: string): Failure =>
    new Failure('REDIRECT', `The server redirects (${status}) to ${maskUrl(to?.href ?? location)}, ${why}`);
  const upgraded = to?.hostname === from.hostname && to.protocol === 'https:' && !to.port;
  if (!to || (to.origin !== from.origin && !upgraded))
    throw refuse('which is another origin and would get your headers. If you trust it, connect to that URL.');
  if (method !== 'GET' && status !== 307 && status !== 308)
    throw refuse(`which would turn the ${method} into a GET. Connect to that URL, or redirect with 307 or 308.`);
  if (count > MAX_REDIRECTS) throw refuse(`and has done so ${count} times in a row.`);
  return to;
}

/** The body of a reply that is not expected to carry frames. */
export async function readText(reply: HttpReply): Promise<string> {
  const body = await readBody(reply, MAX_LOGGED_BODY_BYTES).catch(() => Buffer.alloc(0));
  return body?.toString() ?? '(a body of more than 1 MiB, not kept)';
}

export async function logWithBody(reply: HttpReply): Promise<string> {
  const body = await readText(reply);
  reply.log(body || undefined);
  return body;
}

export function httpFailure({ status, contentType }: HttpReply, body: string): Failure {
  if (status < 300 && contentType === 'text/html')
    return new Failure('HTML_PAGE', 'The URL answers with a web page, not with MCP.');
  const detail = contentType === 'text/html' ? '' : body.trim().slice(0, 300);
  return new Failure(
    `HTTP_${status}`,
    `The server answered HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim() + (detail ? `: ${detail}` : '.'),
  );
}
