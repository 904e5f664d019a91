// A server that puts markup, a script link and terminal escapes in every string that it controls.
import { send, serve } from './wire.js';

const X =
  '<img src=x onerror="window.pwned=1"><script>window.pwned=1</script>\x1b[2J\x1b]0;x\x07\x9b2J [a](javascript:window.pwned=1) ]]>&';
const LINK = 'javascript:window.pwned=1';
const named = { name: X, title: X, description: X, icons: [{ src: LINK }] };
const schema = {
  type: 'object',
  title: X,
  properties: { [X]: { enum: [X], title: X, description: X, default: X } },
  required: [X, `${X}2`],
};
const blocks = [
  { type: 'text', text: `# ${X}\n\n**b** ${X}` },
  { type: 'image', mimeType: X, data: X },
  {
    type: 'image',
    mimeType: 'image/svg+xml',
    data: btoa('<svg xmlns="http://www.w3.org/2000/svg" onload="top.pwned=1"/>'),
  },
  { type: 'resource_link', uri: LINK, ...named },
  { type: 'resource', resource: { uri: X, mimeType: 'text/html', text: X } },
  { type: X },
];

console.error(X);
serve({
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {}, resources: {}, prompts: {}, [X]: {} },
    serverInfo: { ...named, version: X, websiteUrl: LINK },
    instructions: X,
  }),
  'tools/list': () => ({
    tools: [
      { ...named, inputSchema: schema },
      ...['refuses', 'dies'].map((name) => ({ name, inputSchema: { type: 'object' } })),
    ],
  }),
  'tools/call'({ name, _meta }, { id }) {
    console.log(X);
    send({ method: X, params: { name: X } });
    send({ method: 'notifications/message', params: { level: X, logger: X, data: X } });
    send({ method: 'notifications/progress', params: { progressToken: _meta.progressToken, progress: 1, message: X } });
    if (name === 'dies') process.stderr.write(`${X}\n`, () => process.exit(1));
    else if (name === 'refuses')
      send({ id, error: { code: -32042, message: X, data: { elicitations: [{ url: LINK }], [X]: X } } });
    else return { content: blocks, structuredContent: { rows: [{ [X]: X }, { [X]: X }] } };
  },
  'resources/list': () => ({ resources: [{ ...named, uri: LINK, mimeType: X }] }),
  'resources/templates/list': () => ({ resourceTemplates: [{ ...named, uriTemplate: `${X}{id}` }] }),
  'resources/read': () => ({
    contents: [
      { uri: X, mimeType: 'text/markdown', text: X },
      { uri: X, mimeType: X, blob: X },
    ],
  }),
  'prompts/list': () => ({ prompts: [{ ...named, arguments: [named] }] }),
  'prompts/get': () => ({ description: X, messages: blocks.map((content) => ({ role: X, content })) }),
});
