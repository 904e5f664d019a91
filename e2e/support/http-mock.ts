import { json } from 'node:stream/consumers';
import { initializeResult, text } from '../servers/wire.js';

export const RESULTS = {
  initialize: initializeResult('mock'),
  'tools/list': { tools: [{ name: 'hello', description: 'Say hello.', inputSchema: { type: 'object' } }] },
  'tools/call': text('hello from the mock'),
};

export const event = (message, id) =>
  `${id ? `id: ${id}\n` : ''}data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`;

/**
 * A request handler for a plain server of 2025-11-25. `intercept` sees each request first, and returns something
 * truthy when it has answered. `seen` gathers the requests.
 */
export function httpMock(intercept = () => {}) {
  const seen = [];
  async function handle(request, response) {
    const message = request.method === 'POST' ? await json(request) : {};
    const { id, method } = message;
    seen.push({ verb: request.method, url: request.url, headers: request.headers, method });
    if (intercept({ request, response, id, method })) return;
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (id === undefined) return response.writeHead(202).end();
    const outcome = RESULTS[method]
      ? { result: RESULTS[method] }
      : { error: { code: -32601, message: 'Method not found' } };
    response
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
  }
  return Object.assign(handle, { seen });
}
