import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SOCKET_PATH } from '@mcp-inspector/api';
import { UsageError } from '@mcp-inspector/target';
import { checkToken, Guard } from './guard.ts';
import type { Workspace } from './workspace.ts';

const DEFAULT_PORT = 6274;
const PORTS_TRIED = 100;

export interface ProxyOptions {
  pageFolder: string;
  host?: string;
  /** Without it, the default port or the next free one. */
  port?: number;
  /** Without it, a random one. */
  token?: string;
  allowedOrigins: string[];
}

/**
 * Resolves as soon as it listens, with the whole URL to open. The token is in its fragment, which a browser never sends.
 * What serves the page loads while the browser is starting.
 */
export async function startProxy(workspace: Workspace, options: ProxyOptions): Promise<string> {
  const { pageFolder, host = '127.0.0.1', token = randomBytes(24).toString('base64url') } = options;
  const hostname = /^(?:0\.0\.0\.0|::)$/.test(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  const guard = new Guard(hostname, options.allowedOrigins);
  const server = createServer();
  const port = await listen(server, host === 'localhost' ? '127.0.0.1' : host, options.port);
  workspace.port = port;

  const serving = nextTurn()
    .then(() => import('./serve.ts'))
    .then(({ serve }) => serve(workspace, { guard, token, pageFolder }));
  server.on('request', async (request, response) => (await serving).site(request, response));
  server.on('upgrade', async (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const wrongPath = request.url === `/${SOCKET_PATH}` ? undefined : { status: 404 };
    const refusal = guard.checkPlace(request.headers) ?? checkToken(request.headers, token) ?? wrongPath;
    if (refusal)
      socket.end(
        `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
      );
    else (await serving).upgrade(request, socket, head);
  });
  return `http://${hostname}:${port}/#token=${encodeURIComponent(token)}`;
}

async function listen(server: Server, host: string, pinned: number | undefined): Promise<number> {
  for (let port = pinned ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, host), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE')
        throw new UsageError(`Can't listen on ${host}, port ${port}: ${message}. Check --host and --port.`);
      if (pinned !== undefined || port >= DEFAULT_PORT + PORTS_TRIED) {
        throw new UsageError(
          `Port ${port} is in use. Choose another with --port${pinned === undefined ? '' : ', or leave that off to take a free one'}.`,
        );
      }
    }
  }
}
