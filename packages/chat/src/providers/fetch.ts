import { Readable } from 'node:stream';
import { HttpClient } from '@mcp-inspector/transports/http';

const http = new HttpClient(() => {}, {});

/** Unlike Node's own, it honours the proxy variables, waits for a slow local model, and takes no key through a redirect. */
async function directFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { status, headers, stream } = await http.request({
    exchange: 0,
    purpose: 'mcp',
    url: new URL(String(url)),
    method: init.method ?? 'GET',
    headers: Object.fromEntries(new Headers(init.headers)),
    body: init.body as string | undefined,
    signal: init.signal ?? undefined,
  });
  return new Response(Readable.toWeb(stream) as ReadableStream, { status, headers });
}

/** Each request is a step that the user sees, so the library repeats none by itself, and prints nothing. */
export const CLIENT_OPTIONS = { fetch: directFetch, maxRetries: 0, logLevel: 'off' } as const;

/** The body goes as text, which keeps every digit, and is what the log holds. */
export function streamOptions(
  body: string,
  signal: AbortSignal,
): { body: string; signal: AbortSignal; stream: true; headers: Record<string, string> } {
  return { body, signal, stream: true, headers: { 'content-type': 'application/json' } };
}
