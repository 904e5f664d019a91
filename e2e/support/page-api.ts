import { once } from 'node:events';
import { WebSocket } from 'ws';

export const protocolsFor = (token) => ['mcp-inspector', `token.${Buffer.from(token).toString('base64url')}`];
export const tokenOf = (url) => decodeURIComponent(new URL(url).hash.replace('#token=', ''));

/** Talks to a running inspector as its page does. Each call is about the first session, unless it names another. */
export async function pageApi(url) {
  const socket = new WebSocket(new URL('api/socket', url.replace('http', 'ws')), protocolsFor(tokenOf(url)));
  const waiting = new Map();
  socket.on('error', () => {});
  socket.on('message', (data, isBinary) => {
    const reply = isBinary ? { id: data.readUInt32BE(0), result: data.toString('utf8', 4) } : JSON.parse(data);
    waiting.get(reply.id)?.(reply);
  });
  await once(socket, 'open');
  let session = null;
  async function ask(method, params) {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ jsonrpc: '2.0', id, method, params: { session, ...params } }));
    const { result, error } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(error.message);
    return result;
  }
  session = (await ask('sessions/list'))[0]?.id;
  return {
    socket,
    ask,
    state: () => ask('session/state'),
    rows: (filter = '', limit = 500) => ask('log/rows', { filter, from: 0, offset: 'tail', limit }),
    /** Gives the text of the reply. */
    async call(subject, args = {}, more = {}) {
      const { outcome } = await ask('runs/start', {
        method: 'tools/call',
        subject,
        arguments: JSON.stringify(args),
        ...more,
      });
      return ask('log/reply', { seq: outcome, ...more });
    },
    lastRun: async (item) => (await ask('runs/list', { method: 'tools/call', item, limit: 1 })).runs[0],
  };
}

/** For `expect.poll` on a busy machine. */
export const PATIENT = { timeout: 20_000 };
