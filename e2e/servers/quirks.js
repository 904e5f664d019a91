// A server whose every tool does one odd thing.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { initializeResult, send, serve, text, toolMethods, write } from './wire.js';

const takes = (properties) => ({ type: 'object', properties });
const integer = { type: 'integer' };
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const HOSTILE =
  '<img src=x onerror="window.pwned=1"> \x1b[2J\x1b]0;pwned\x07 [link](javascript:window.pwned=1) ![x](http://127.0.0.1:9/x.png)';
const total = { type: 'object', properties: { total: integer }, required: ['total'] };
let reads = 0;

const tools = {
  echo: {
    inputSchema: takes({ text: { type: 'string' }, n: integer, ids: { type: 'array', items: integer } }),
    run: (_, { line }) => text(`received ${line}`),
  },
  whoami: {
    run: () =>
      text(JSON.stringify({ pid: process.pid, argv: process.argv.slice(2), cwd: process.cwd(), env: process.env })),
  },
  prints: { run: () => (write('debugging on stdout'), text('done anyway')) },
  glues: { run: () => (process.stdout.write('working...'), text('glued reply')) },
  logs: {
    run: () => (
      console.error('a line of stderr'),
      send({ method: 'notifications/message', params: { level: 'warning', data: 'a log message' } }),
      sleep(20, text('logged'))
    ),
  },
  crashes: {
    run() {
      console.error('first line of stderr\n    second, indented');
      process.exit(3);
    },
  },
  fails: { outputSchema: total, run: () => ({ ...text('it went wrong'), isError: true }) },
  hides_cause: {
    run: () => (
      console.error(
        'TypeError: no city\n    at run (/app/server.js:3:9)\n    at call (/app/node_modules/sdk/mcp.js:1:1)',
      ),
      sleep(100, { ...text('Error executing tool'), isError: true })
    ),
  },
  refuses: {
    run: (_, { id }) => void send({ id, error: { code: -32603, message: 'handler blew up', data: { where: 'here' } } }),
  },
  breaks_schema: { outputSchema: total, run: () => ({ content: [], structuredContent: { total: 'many' } }) },
  structured_only: { run: () => ({ content: [], structuredContent: { ok: true } }) },
  empty: { run: () => ({ content: [] }) },
  digits: {
    run: (_, { id }) =>
      void write(
        `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":{"big":9007199254740993,"one":1.0},"extra":"kept"}}`,
      ),
  },
  mixed: {
    run: () => ({
      content: [
        { type: 'resource_link', uri: 'quirk://unlisted', name: 'linked' },
        { type: 'future', shape: 'unheard of' },
        { type: 'image', mimeType: 'image/png', data: PIXEL },
        {
          type: 'resource',
          resource: { uri: 'quirk://data.bin', mimeType: 'application/octet-stream', blob: btoa('binary bytes') },
        },
      ],
    }),
  },
  odd_envelopes: {
    inputSchema: takes({ how: { enum: ['no jsonrpc', 'error null', 'stranger first'] } }),
    run({ how }, { id }) {
      if (how === 'stranger first') send({ id: 4040, result: {} });
      write(
        JSON.stringify({
          jsonrpc: how === 'no jsonrpc' ? undefined : '2.0',
          id,
          result: text(`settled with ${how}`),
          error: how === 'error null' ? null : undefined,
        }),
      );
    },
  },
  sleeps: { run: () => void console.error('sleeping') },
  progresses: {
    inputSchema: takes({ steps: integer, ms: integer }),
    async run({ steps = 10, ms = 300 }, { params }) {
      for (let progress = 1; progress <= steps; progress++) {
        await sleep(ms);
        send({
          method: 'notifications/progress',
          params: { progressToken: params._meta.progressToken, progress, total: steps },
        });
      }
      return text('made it');
    },
  },
  blocks: {
    inputSchema: takes({ count: integer }),
    run: ({ count }) => text(...Array.from({ length: count }, (_, n) => `block number ${n + 1}.`)),
  },
  huge: { inputSchema: takes({ mb: integer }), run: ({ mb }) => text(`start ${'x'.repeat(mb * 1e6)} the very end`) },
  deep: {
    run: (_, { id }) =>
      void write(
        `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":${'['.repeat(100_000)}"bottom"${']'.repeat(100_000)}}}`,
      ),
  },
  floods: {
    inputSchema: takes({ count: integer }),
    async run({ count }) {
      for (let n = 1; n <= count; n++) {
        if (!send({ method: 'notifications/message', params: { level: 'info', data: `flood message ${n}.` } }))
          await once(process.stdout, 'drain');
      }
      return text('flood over');
    },
  },
  hostile: {
    description: HOSTILE,
    title: HOSTILE,
    run: () => (console.error(HOSTILE), text(HOSTILE, `# Title\n\n**bold** ${HOSTILE}`)),
  },
};

serve({
  initialize: () => initializeResult('quirks', { tools: {}, resources: {}, prompts: {}, logging: {} }),
  'logging/setLevel': () => ({}),
  'notifications/cancelled': ({ requestId }) => console.error(`told to cancel ${requestId}`),
  ...toolMethods(tools),
  'resources/list': () => ({
    resources: [
      { uri: 'quirk://counter', name: 'counter' },
      { uri: 'quirk://bad', name: 'bad', annotations: [] },
      { uri: 'quirk://third', name: 'third' },
    ],
  }),
  'resources/templates/list': () => ({ resourceTemplates: [{ name: 'note', uriTemplate: 'note://{id}{?lang}' }] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: `read ${++reads} of ${uri}` }] }),
  'prompts/list': () => ({ prompts: [{ name: 'first', arguments: [{ name: 'topic' }] }, { name: 'second' }] }),
  'prompts/get': ({ name }) => ({
    messages: ['user', 'assistant'].map((role) => ({ role, content: { type: 'text', text: `${role} says ${name}` } })),
  }),
});
