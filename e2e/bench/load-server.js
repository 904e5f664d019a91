#!/usr/bin/env node
// A dependency-free MCP server for load tests. `tools=N` adds N generated tools (default 10), `fields=N` and `enum=N`
// size the tool `form`, and `http` serves Streamable HTTP in place of stdio.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text as readAll } from 'node:stream/consumers';

const option = (name, usual) => Number(process.argv.find((a) => a.startsWith(`${name}=`))?.split('=')[1] ?? usual);
const toolCount = option('tools', 10);
const range = (length, make) => Array.from({ length }, (_, i) => make(i));
const text = (...texts) => ({ content: texts.map((t) => ({ type: 'text', text: t })) });
const tool = (name, description, properties = {}) => ({
  name,
  description,
  inputSchema: { type: 'object', properties, required: Object.keys(properties).slice(0, 1) },
});

const VERBS = ['Search', 'Create', 'Update', 'Archive', 'Export', 'Summarise', 'Validate'];
const NOUNS = ['invoices', 'tickets', 'contacts', 'deployments', 'documents'];
function generated(i) {
  const noun = NOUNS[i % NOUNS.length];
  return tool(
    `tool_${String(i).padStart(5, '0')}`,
    `${VERBS[i % VERBS.length]} ${noun} in workspace ${i}. Returns the matching records with their owner and status; use the cursor to page through long results.`,
    {
      query: { type: 'string', description: `Free-text query over ${noun}`, minLength: 1 },
      limit: { type: 'integer', description: 'Most records to return', minimum: 1, maximum: 100, default: 20 },
      status: { type: 'string', description: 'Only records in this state', enum: ['open', 'closed', 'draft'] },
      tags: { type: 'array', description: 'Records must have all of these', items: { type: 'string' } },
      range: {
        type: 'object',
        properties: { from: { type: 'string', format: 'date' }, to: { type: 'string', format: 'date' } },
      },
    },
  );
}

const HANDLERS = {
  echo: (args) => text(String(args.text)),
  blocks: ({ count }) => text(...range(count, (i) => `block ${i}.`)),
  async flood({ count }, { send, stream }) {
    for (let i = 1; i <= count; i++) {
      const data = `flood message ${String(i).padStart(6, '0')} ${'lorem ipsum '.repeat(7)}`;
      if (!send({ method: 'notifications/message', params: { level: 'info', logger: 'load', data } }))
        await once(stream, 'drain');
    }
    return text(`flood done ${count}`);
  },
  // MB is 1,000,000 bytes on the wire, so 10 MB stays just under a 10 MiB limit.
  big({ mb, kind = 'text' }) {
    const marker = `big done ${mb} ${kind}`;
    const fill = (make) =>
      Array.from({ length: Math.floor((mb * 1e6) / (JSON.stringify(make(0)).length + 1)) }, (_, i) => make(i));
    const id = (i) => String(i).padStart(7, '0');
    if (kind === 'text')
      return text(marker, fill((i) => `line ${id(i)} ${'the quick brown fox '.repeat(4)}`).join(' \n'));
    if (kind === 'line') return text(marker, `line ${id(0)} ${'x'.repeat(mb * 1e6)}`);
    const items = fill((i) => ({ id: 1e6 + i, name: `item-${id(i)}`, active: true, score: 0.25, tags: ['a', 'b'] }));
    return { ...text(marker), structuredContent: { items } };
  },
};

const tools = [
  tool('echo', 'Return the text it is given.', { text: { type: 'string' } }),
  tool('flood', 'Send many log notifications, then return.', { count: { type: 'integer' } }),
  tool('big', 'Return a large result.', {
    mb: { type: 'number' },
    kind: { type: 'string', description: 'text, line or json' },
  }),
  tool('blocks', 'Return many small blocks.', { count: { type: 'integer' } }),
  tool('form', 'Take many fields.', {
    first_field: { type: 'string', enum: range(option('enum', 3), (i) => `choice ${i}`) },
    ...Object.fromEntries(
      range(option('fields', 0), (i) => [`field_${i}`, { type: ['string', 'integer', 'boolean'][i % 3] }]),
    ),
  }),
  ...range(toolCount, (i) => generated(i + 1)),
];

const METHODS = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {}, logging: {} },
    serverInfo: { name: 'load-server', version: '1.0.0' },
  }),
  ping: () => ({}),
  'logging/setLevel': () => ({}),
  'tools/list': () => ({ tools }),
  'tools/call': ({ name, arguments: args = {} }, channel) =>
    (HANDLERS[name] ?? (() => text(`${name} ok`)))(args, channel),
};

async function answer({ id, method, params }, stream, frame) {
  const send = (message) => stream.write(frame(JSON.stringify({ jsonrpc: '2.0', ...message })));
  if (id === undefined || !method) return;
  if (Object.hasOwn(METHODS, method)) send({ id, result: await METHODS[method](params, { send, stream }) });
  else send({ id, error: { code: -32601, message: `Method not found: ${method}` } });
}

if (process.argv.includes('http')) {
  const listener = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = JSON.parse(await readAll(request));
    response.writeHead(message.id === undefined ? 202 : 200, { 'Content-Type': 'text/event-stream' });
    await answer(message, response, (json) => `data: ${json}\n\n`);
    response.end();
  }).listen(0, '127.0.0.1', () => console.log(`listening on http://127.0.0.1:${listener.address().port}/mcp`));
} else {
  createInterface({ input: process.stdin }).on('line', (line) =>
    answer(JSON.parse(line), process.stdout, (json) => `${json}\n`),
  );
}
