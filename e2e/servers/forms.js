// Lists the tools in `tools.json` as they are written there, and adds each request to `received.jsonl` as it arrived.
import { appendFileSync, readFileSync } from 'node:fs';
import { initializeResult, serve, text, write } from './wire.js';

const CITIES = { FR: ['Paris', 'Pau', 'Lyon'], NO: ['Oslo'] };

const methods = {
  'tools/list': (_, { id }) =>
    void write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"tools":${readFileSync('tools.json', 'utf8')}}}`),
  'tools/call': () => text('done'),
  'prompts/list': () => ({
    prompts: [{ name: 'trip', arguments: [{ name: 'country', required: true }, { name: 'city' }] }],
  }),
  'prompts/get': () => ({ messages: [] }),
  'resources/list': () => ({ resources: [] }),
  'resources/templates/list': () => ({
    resourceTemplates: [
      { name: 'note', uriTemplate: 'note://{id}{?lang}' },
      { name: 'seventh', uriTemplate: 'note://7{?lang,rev}' },
      { name: 'tour', uriTemplate: 'tour://{country}{/city*}' },
    ],
  }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'read' }] }),
  'completion/complete': ({ argument, context }) => ({
    completion: {
      values: (CITIES[context?.arguments.country] ?? []).filter((city) => city.startsWith(argument.value)),
    },
  }),
};

const recording = (method) => (params, context) => {
  appendFileSync('received.jsonl', `${context.line}\n`);
  return method(params, context);
};

serve({
  initialize: () => initializeResult('forms', { tools: {}, prompts: {}, resources: {}, completions: {} }),
  ...Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, recording(method)])),
});
