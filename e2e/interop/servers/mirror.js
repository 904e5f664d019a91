// A server of 2025-11-25 whose results show what it was sent, so that two clients' requests can be compared.
import { initializeResult, send, serve, text, toolMethods } from '../../servers/wire.js';

let offered;

/** A progress token is the client's own business, and an empty `_meta` is as good as none. */
function shown({ _meta: { progressToken, ...meta } = {}, ...params }) {
  return JSON.stringify({ ...Object.fromEntries(Object.entries(params).sort()), meta });
}

const types = ['string', 'integer', 'number', 'boolean', 'array', 'object'];
const tools = toolMethods({
  echo: {
    inputSchema: { type: 'object', properties: Object.fromEntries(types.map((type) => [type, { type }])) },
    run: (_, { params }) => text(shown(params)),
  },
  launch: { run: () => text(JSON.stringify([process.argv.slice(2), process.env.GIVEN, process.cwd()])) },
  offered: { run: () => text(JSON.stringify(offered)) },
  odd: { run: () => ({ extra: 1, isError: false, content: [{ text: 'é\u001b\u009b\u202e', type: 'text' }] }) },
  picture: { run: () => ({ content: [{ type: 'image', data: 'aGk=', mimeType: 'image/png' }] }) },
  lines: { run: () => text('one', 'two') },
  fail: { run: () => ({ ...text('it failed'), isError: true }) },
  refuse: { run: (_, { id }) => void send({ id, error: { code: -32602, message: 'Refused' } }) },
  crash: { run: () => process.exit(3) },
});

serve({
  ...tools,
  initialize({ capabilities }) {
    const { extensions = {}, ...basic } = capabilities;
    offered = { ...basic, apps: extensions['io.modelcontextprotocol/ui'] };
    return {
      ...initializeResult('mirror', { logging: {}, prompts: {}, resources: {}, tools: {} }),
      instructions: 'Look closely.',
    };
  },
  'logging/setLevel': () => ({}),
  'resources/list': ({ cursor }) =>
    cursor
      ? { resources: [{ name: 'b', uri: 'page://b' }] }
      : { resources: [{ name: 'a', uri: 'page://a' }], nextCursor: 'b' },
  'resources/read': (params) => ({ contents: [{ uri: params.uri, text: shown(params) }] }),
  'prompts/list': (params) => ({
    prompts: [{ name: 'echo', description: shown({ _meta: params._meta }) }],
  }),
  'prompts/get': (params) => ({ messages: [{ role: 'user', content: { type: 'text', text: shown(params) } }] }),
});
