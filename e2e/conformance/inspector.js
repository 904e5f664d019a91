import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';

export const COMMAND = join(import.meta.dirname, '../../dist/cli.cjs');

/** Starts the built command, and talks to it over the page's socket. */
export async function openInspector() {
  const child = spawn(process.execPath, [COMMAND, '--no-open', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill()).once('SIGTERM', () => process.exit(1));
  const [line] = await once(createInterface(child.stdout), 'line');
  const { host, hash } = new URL(line.match(/http\S+/)[0]);
  const token = new URLSearchParams(hash.slice(1)).get('token');
  const socket = new WebSocket(`ws://${host}/api/socket`, 'mcp-inspector', {
    headers: { Authorization: `Bearer ${token}` },
  });
  await once(socket, 'open');

  const handlers = [];
  socket.on('message', (data, isBinary) => {
    const message = isBinary ? { id: data.readUInt32BE(), result: data.toString('utf8', 4) } : JSON.parse(data);
    if (message.method !== 'changed') return handlers[message.id](message);
    for (const { key, value, error } of message.params) {
      if (error) throw new Error(error);
      handlers[key](value);
    }
  });
  const post = (message) => socket.send(JSON.stringify({ jsonrpc: '2.0', ...message }));
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        const id =
          handlers.push(({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result))) - 1;
        post({ id, method, params });
      }),
    watch: (query, params, onValue) =>
      post({ method: 'watch', params: { key: handlers.push(onValue) - 1, query, params } }),
    quit: () => {
      socket.terminate();
      child.kill();
      return exited;
    },
  };
}
