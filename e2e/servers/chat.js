// A server with one tool for each thing that a host's loop must get right.
import { initializeResult, send, serve, text, toolMethods } from './wire.js';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const NUMBER = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] };
let answered;

serve({
  initialize: () => ({
    ...initializeResult('chat', { tools: {}, resources: {}, prompts: {} }),
    instructions: 'Count in whole numbers.',
  }),
  ...toolMethods({
    echo: { inputSchema: NUMBER, run: (_, { line }) => text(`got ${/"arguments":(\{.*?\})/.exec(line)[1]}`) },
    'files.read': { run: () => text('file text') },
    picture: { run: () => ({ content: [{ type: 'image', mimeType: 'image/png', data: PIXEL }] }) },
    fail: { run: () => ({ ...text('no such note'), isError: true }) },
    environment: { run: () => text(JSON.stringify(process.env)) },
    for_app: { _meta: { ui: { visibility: ['app'] } }, run: () => text('hidden') },
    summarise: {
      async run() {
        const messages = [{ role: 'user', content: { type: 'text', text: 'Summarise the notes.' } }];
        send({
          id: 'sample',
          method: 'sampling/createMessage',
          params: { messages, systemPrompt: 'Be brief.', maxTokens: 50 },
        });
        const { result, error } = await new Promise((resolve) => {
          answered = resolve;
        });
        return text(JSON.stringify(result ?? error));
      },
    },
  }),
  response: (message) => answered(message),
  'resources/list': () => ({ resources: [{ name: 'readme', uri: 'note://readme' }] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'Read me first.' }] }),
  'prompts/list': () => ({ prompts: [{ name: 'review', arguments: [{ name: 'topic', required: true }] }] }),
  'prompts/get': (params) => ({
    messages: [{ role: 'user', content: { type: 'text', text: `Review ${params.arguments.topic}.` } }],
  }),
});
