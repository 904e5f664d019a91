// A server on the TypeScript SDK 1.x: `node sdk1.js [stdio|http|json|sse] [PORT]`.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';
import { text } from './wire.js';

function build() {
  const server = new McpServer({ name: 'sdk1', version: '1.0.0' });
  server.registerTool(
    'add',
    { description: 'Add two integers.', inputSchema: { a: z.int(), b: z.int() } },
    ({ a, b }) => text(`sum ${a + b}`),
  );
  server.registerTool('headers', { description: 'Show the HTTP headers of this call.' }, ({ requestInfo }) =>
    text(JSON.stringify(requestInfo?.headers ?? {})),
  );
  server.registerTool('ask', { description: 'Ask for a name.' }, async ({ requestId }) => {
    const requestedSchema = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };
    const { action, content } = await server.server.elicitInput(
      { message: 'Who are you?', requestedSchema },
      { relatedRequestId: requestId },
    );
    return text(`${action} ${content?.name ?? 'nobody'}`);
  });
  server.registerTool('wait', { description: 'Wait until cancelled.' }, async ({ signal }) => {
    console.error('waiting');
    await sleep(60_000, undefined, { signal }).catch(() => console.error('the wait was cancelled'));
    return text('waited');
  });
  server.registerTool('grow', { description: 'Add a tool.' }, () => {
    server.registerTool('grown', { description: 'A tool that came later.' }, () => text('here'));
    return text('grew');
  });
  server.registerResource(
    'note',
    new ResourceTemplate('note://{code}', { list: undefined }),
    { description: 'A note.' },
    (uri, { code }) => ({ contents: [{ uri: uri.href, text: `note ${code}` }] }),
  );
  server.registerPrompt('greet', { description: 'Greet someone.', argsSchema: { name: z.string() } }, ({ name }) => ({
    messages: [{ role: 'user', content: { type: 'text', text: `Hello ${name}` } }],
  }));
  return server;
}

const [mode = 'stdio', port = 0] = process.argv.slice(2);
const sessions = new Map();

async function serveSse(request, response, url) {
  if (request.method === 'GET' && url.pathname === '/any/path') {
    const transport = new SSEServerTransport('/messages', response);
    sessions.set(transport.sessionId, transport);
    return build().connect(transport);
  }
  const transport = sessions.get(url.searchParams.get('sessionId'));
  return transport ? transport.handlePostMessage(request, response) : response.writeHead(404).end('Not found');
}

async function serveStreamable(request, response, url) {
  const id = request.headers['mcp-session-id'];
  if (url.pathname !== '/any/path' || (id && !sessions.has(id))) return response.writeHead(404).end('Not found');
  if (request.method === 'DELETE') console.error(`deleted ${id}`);
  if (id) return sessions.get(id).handleRequest(request, response);
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    enableJsonResponse: mode === 'json',
    onsessioninitialized: (session) => sessions.set(session, transport),
  });
  await build().connect(transport);
  return transport.handleRequest(request, response);
}

if (mode === 'stdio') {
  await build().connect(new StdioServerTransport());
} else {
  const http = createServer((request, response) =>
    (mode === 'sse' ? serveSse : serveStreamable)(request, response, new URL(request.url, 'http://localhost')),
  );
  http.listen(port, '127.0.0.1', () => console.log(`listening on http://127.0.0.1:${http.address().port}/any/path`));
}
