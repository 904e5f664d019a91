import type { Transport } from '@mcp-inspector/client';
import type { Emit } from '@mcp-inspector/log';
import { maskTarget, type Server, type Target, type TransportName } from '@mcp-inspector/target';
import type { Authorizer } from './http/authorizer.ts';
import type { HttpClient } from './http/http-client.ts';
import { StdioTransport } from './stream/stdio.ts';

export interface OpenOptions {
  emit: Emit;
  /** Gives up on opening. */
  signal: AbortSignal;
  /** Given the client through which a sign-in's own requests reach the log. */
  authorizer?(http: HttpClient): Authorizer;
}

/** The transport to try first. */
export function transportOf(target: Target): TransportName {
  if (target.type === 'command') return 'stdio';
  if (/^wss?:/i.test(target.url)) return 'ws';
  return /^https?:/i.test(target.url) ? (target.transport ?? 'http') : 'socket';
}

/** Logs a `start` entry and opens the transport. If that fails, the `end` entry is the caller's to write. */
export async function openTransport(
  server: Server,
  name: TransportName,
  { emit, signal, authorizer }: OpenOptions,
): Promise<Transport> {
  const { target, secretNames } = server;
  if (target.type === 'command') return new StdioTransport({ ...server, target }, emit);

  emit({ kind: 'start', transport: name, target: maskTarget(server) });
  if (name === 'socket') return (await import('./stream/socket.ts')).openSocket(target.url, emit, signal);
  const [{ HttpClient }, { Endpoint }] = await Promise.all([
    import('./http/http-client.ts'),
    import('./http/endpoint.ts'),
  ]);
  const http = new HttpClient(emit, { caFile: target.caFile, secretNames });
  const endpoint = new Endpoint(target, http, emit, authorizer?.(http));
  if (name === 'ws') return (await import('./http/websocket.ts')).openWebSocket(endpoint, signal);
  if (name === 'sse') return (await import('./http/sse.ts')).openSse(endpoint, signal);
  return new (await import('./http/streamable.ts')).StreamableHttpTransport(endpoint);
}
