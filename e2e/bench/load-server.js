#!/usr/bin/env node
// A dependency-free stdio MCP server for load tests. `tools=N` adds N generated tools (default 10).
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const toolCount = Number(process.argv.find((a) => a.startsWith('tools='))?.slice(6) ?? 10);
const write = (line) => process.stdout.write(`${line}\n`);
const send = (message) => write(JSON.stringify({ jsonrpc: '2.0', ...message }));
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
  async flood({ count }) {
    for (let i = 1; i <= count; i++) {
      const data = `flood message ${String(i).padStart(6, '0')} ${'lorem ipsum '.repeat(7)}`;
      if (!send({ method: 'notifications/message', params: { level: 'info', logger: 'load', data } }))
        await once(process.stdout, 'drain');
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
    const items = fill((i) => ({ id: 1e6 + i, name: `item-${id(i)}`, active: true, score: 0.25, tags: ['a', 'b'] }));
    return { ...text(marker), structuredContent: { items } };
  },
};

const tools = [
  tool('echo', 'Return the text it is given.', { text: { type: 'string' } }),
  tool('flood', 'Send many log notifications, then return.', { count: { type: 'integer' } }),
  tool('big', 'Return a large result.', {
    mb: { type: 'number' },
    kind: { type: 'string', description: 'text or json' },
  }),
  ...Array.from({ length: toolCount }, (_, i) => generated(i + 1)),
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
  'tools/call': ({ name, arguments: args = {} }) => (HANDLERS[name] ?? (() => text(`${name} ok`)))(args),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || !method) return;
  if (!Object.hasOwn(METHODS, method))
    return send({ id, error: { code: -32601, message: `Method not found: ${method}` } });
  send({ id, result: await METHODS[method](params) });
});
