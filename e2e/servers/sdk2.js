// A server of both eras on the TypeScript SDK 2.x: `node sdk2.js [stdio|modern|http|tcp|unix|ws] [PORT or PATH]`.
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, inputRequired, McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { text } from './wire.js';

const [mode = 'stdio', place = 0] = process.argv.slice(2);
let hasGrown = false;
let handler;

function build() {
  const server = new McpServer({ name: 'sdk2', version: '1.0.0' });
  const addGrown = () => server.registerTool('grown', { description: 'A tool that came later.' }, () => text('here'));
  server.registerTool(
    'add',
    { description: 'Add two integers.', inputSchema: z.object({ a: z.int(), b: z.int() }) },
    ({ a, b }) => text(`sum ${a + b}`),
  );
  server.registerTool(
    'headers',
    {
      description: 'Show the HTTP headers of this call.',
      inputSchema: z.object({ zone: z.string().meta({ 'x-mcp-header': 'Zone' }).optional() }),
    },
    (_, { http }) => text(JSON.stringify(Object.fromEntries(http?.req?.headers ?? []))),
  );
  server.registerTool('ask', { description: 'Ask for a name.' }, ({ mcpReq: { inputResponses } }) => {
    if (inputResponses?.who)
      return text(`${inputResponses.who.action} ${inputResponses.who.content?.name ?? 'nobody'}`);
    return inputRequired({
      inputRequests: {
        who: inputRequired.elicit({ message: 'Who are you?', requestedSchema: z.object({ name: z.string() }) }),
      },
    });
  });
  server.registerTool('wait', { description: 'Wait until cancelled.' }, async ({ mcpReq: { signal } }) => {
    console.error('waiting');
    await sleep(60_000, undefined, { signal }).catch(() => console.error('the wait was cancelled'));
    return text('waited');
  });
  server.registerTool('grow', { description: 'Add a tool.' }, () => {
    hasGrown = true;
    addGrown();
    handler?.notify.toolsChanged();
    return text('grew');
  });
  if (hasGrown) addGrown();
  server.registerResource(
    'note',
    new ResourceTemplate('note://{code}', { list: undefined }),
    { description: 'A note.' },
    (uri, { code }) => ({ contents: [{ uri: uri.href, text: `note ${code}` }] }),
  );
  server.registerPrompt(
    'greet',
    { description: 'Greet someone.', argsSchema: z.object({ name: z.string() }) },
    ({ name }) => ({ messages: [{ role: 'user', content: { type: 'text', text: `Hello ${name}` } }] }),
  );
  return server;
}

function listen(listener, urlOf) {
  listener.listen(...(mode === 'unix' ? [place] : [place, '127.0.0.1']), () =>
    console.log(`listening on ${urlOf(listener.address().port)}`),
  );
}

function webSocketTransport(socket) {
  const transport = {
    start: async () =>
      void socket
        .on('message', (data) => transport.onmessage(JSON.parse(data)))
        .on('close', () => transport.onclose?.()),
    send: async (message) => socket.send(JSON.stringify(message)),
    close: async () => socket.close(),
  };
  return transport;
}

if (mode === 'http') {
  handler = createMcpHandler(build);
  listen(createHttpServer(toNodeHandler(handler)), (port) => `http://127.0.0.1:${port}/mcp/`);
} else if (mode === 'ws') {
  const { WebSocketServer } = await import('ws');
  const http = createHttpServer();
  new WebSocketServer({ server: http }).on('connection', (socket) =>
    serveStdio(build, { transport: webSocketTransport(socket) }),
  );
  listen(http, (port) => `ws://127.0.0.1:${port}/`);
} else if (mode === 'tcp' || mode === 'unix') {
  const sockets = createServer((socket) => serveStdio(build, { transport: new StdioServerTransport(socket, socket) }));
  listen(sockets, (port) => (mode === 'tcp' ? `tcp://127.0.0.1:${port}` : `unix:${place}`));
} else {
  serveStdio(build, { legacy: mode === 'modern' ? 'reject' : 'serve' });
}
