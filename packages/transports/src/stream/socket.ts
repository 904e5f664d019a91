import { once } from 'node:events';
import { connect, type NetConnectOpts } from 'node:net';
import { type CloseOptions, causeOf, Failure, type Transport } from '@mcp-inspector/client';
import type { Cause, Emit } from '@mcp-inspector/log';
import { readMessages, writeMessage } from './lines.ts';
import { Pacer } from './pacer.ts';

const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'ws:': 80, 'https:': 443, 'wss:': 443 };

/** Where a server's URL leads, below the protocol. */
function addressOf(url: string): NetConnectOpts {
  if (/^unix:/i.test(url)) return { path: url.replace(/^unix:(?:\/\/)?/i, '') };
  const { hostname, port, protocol } = new URL(url);
  const number = Number(port) || DEFAULT_PORTS[protocol];
  if (!number) throw new Failure('BAD_URL', `${url} has no port. Write it as tcp://HOST:PORT.`);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: number };
}

/** Whether anything accepts connections at the URL's address. */
export async function isListening(url: string): Promise<boolean> {
  const socket = connect(addressOf(url));
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(2000) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** The framing of stdio, over `tcp://HOST:PORT` or `unix:PATH`. */
export async function openSocket(url: string, emit: Emit, signal: AbortSignal): Promise<Transport> {
  const socket = connect({ ...addressOf(url), noDelay: true });
  let error: Cause | undefined;
  let closing: CloseOptions | undefined;
  socket.on('error', (reason) => {
    error = causeOf(reason);
  });
  await once(socket, 'connect', { signal }).catch((reason: unknown) => {
    socket.destroy();
    throw reason;
  });
  const pacer = new Pacer(emit);
  const ended = readMessages(socket, emit, pacer).then(() => {
    socket.destroy();
    emit({
      kind: 'end',
      by: closing ? 'client' : 'server',
      error: closing ? closing.error : error,
      probe: closing?.probe,
    });
  });
  return {
    name: 'socket',
    send: (outgoing) => writeMessage(socket, emit, outgoing),
    close: (options = {}) => {
      closing ??= options;
      pacer.release();
      socket.destroy();
      return ended;
    },
  };
}
