import {
  BINARY_ID_BYTES,
  type Changes,
  type Commands,
  type Queries,
  SOCKET_PATH,
  STATUS_PATH,
  SUBPROTOCOL,
  TOKEN_PROTOCOL_PREFIX,
  type WatchParams,
} from '@mcp-inspector/api';
import { Store } from '../state/store.ts';
import { token } from './token.ts';

const RETRY_MS = 500;

type Methods = Commands & Queries;

/** `away`: nothing answers. `refused`: a proxy answers, and `message` is why it won't have this page. */
export type LinkState = { phase: 'connecting' | 'open' | 'away' } | { phase: 'refused'; message: string };

export const linkState = new Store<LinkState>({ phase: 'connecting' });

const replies = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const watches = new Map<number, WatchParams & { onChange(change: Changes[number]): void }>();
let socket: WebSocket | undefined;
let lastId = 0;

function send(message: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ jsonrpc: '2.0', ...message }));
}

/** Runs a command, or reads a query once. Rejects with the proxy's own words. */
export function ask<Name extends keyof Methods>(
  method: Name,
  params: Methods[Name]['params'],
): Promise<Methods[Name]['result']> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return reject(new Error('The inspector is not running.'));
    replies.set(++lastId, { resolve: resolve as (result: unknown) => void, reject });
    send({ id: lastId, method, params });
  });
}

/** Follows a query, across reconnections, until the returned function is called. */
export function watch(query: keyof Queries, params: object, onChange: (change: Changes[number]) => void): () => void {
  const key = ++lastId;
  watches.set(key, { key, query, params, onChange });
  send({ method: 'watch', params: watches.get(key) });
  return () => {
    watches.delete(key);
    send({ method: 'unwatch', params: { key } });
  };
}

/** For the few routes that are plain HTTP. */
export function fetchFromProxy(path: string, init: RequestInit = {}): Promise<Response> {
  return fetch(path, { ...init, headers: { Authorization: `Bearer ${token()}` } });
}

function receive({ data }: MessageEvent<string | ArrayBuffer>): void {
  const message =
    typeof data === 'string'
      ? JSON.parse(data)
      : { id: new DataView(data).getUint32(0), result: new Uint8Array(data, BINARY_ID_BYTES) };
  if (message.method === 'changed') {
    for (const change of message.params as Changes) watches.get(change.key)?.onChange(change);
    return;
  }
  const reply = replies.get(message.id);
  replies.delete(message.id);
  if (message.error) reply?.reject(new Error(message.error.message));
  else reply?.resolve(message.result ?? undefined);
}

function connect(): void {
  const url = new URL(SOCKET_PATH, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(token())))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  socket = new WebSocket(url, [SUBPROTOCOL, TOKEN_PROTOCOL_PREFIX + encoded]);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = receive;
  socket.onopen = () => {
    for (const params of watches.values()) send({ method: 'watch', params });
    linkState.set({ phase: 'open' });
  };
  socket.onclose = () => {
    for (const { reject } of replies.values()) reject(new Error('The inspector stopped before it answered.'));
    replies.clear();
    setTimeout(reconnect, linkState.get().phase === 'away' ? RETRY_MS : 0);
    if (linkState.get().phase === 'open') linkState.set({ phase: 'away' });
  };
}

/** Asks over HTTP first: only there can a refusal say why, and a browser slows down a WebSocket that keeps failing. */
async function reconnect(): Promise<void> {
  const response = await fetchFromProxy(STATUS_PATH, { method: 'POST' }).catch(() => undefined);
  const refused = response?.status === 401 || response?.status === 403;
  linkState.set(refused ? { phase: 'refused', message: await response.text() } : { phase: 'away' });
  if (response?.ok) connect();
  else setTimeout(reconnect, RETRY_MS);
}

connect();
