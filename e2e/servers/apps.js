// A server whose apps go wrong in each way that a host must explain. The first argument is an origin that they may reach.
import { initializeResult, send, serve, text, toolMethods } from './wire.js';

const [allowed = 'http://localhost'] = process.argv.slice(2);
const mimeType = 'text/html;profile=mcp-app';

/** It starts as an app should. Tests then act from inside it, with `request` and `heard`. */
const PLAIN = `<!doctype html><h1>Plain</h1><script>
  const heard = [];
  const post = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const request = (method, params, id = String(Math.random())) => new Promise((resolve) => {
    addEventListener('message', ({ data }) => data.id === id && resolve(data));
    post({ id, method, params });
  });
  addEventListener('message', ({ data }) => {
    heard.push(data);
    if (data.method === 'ui/resource-teardown') post({ id: data.id, result: { saved: true } });
    if (data.method === 'ui/notifications/tool-input') document.querySelector('h1').textContent = 'Ready';
  });
  request('ui/initialize', { protocolVersion: '2026-01-26', appInfo: { name: 'plain', version: '1' }, appCapabilities: {} })
    .then(() => post({ method: 'ui/notifications/initialized' }));
</script>`;

const declared = {
  csp: { connectDomains: [allowed, "http://localhost; script-src * 'unsafe-eval'"] },
  permissions: { geolocation: {} },
};

const contents = {
  plain: { mimeType, text: PLAIN },
  slow: { mimeType, blob: btoa(PLAIN) },
  declaring: { mimeType, text: PLAIN, _meta: { ui: declared } },
  // As permissive as a declaration can be about this machine.
  greedy: {
    mimeType,
    text: PLAIN,
    _meta: {
      ui: {
        csp: {
          connectDomains: ['http://127.0.0.1:*', 'ws://127.0.0.1:*'],
          frameDomains: ['http://127.0.0.1:*', 'http://localhost:*'],
        },
      },
    },
  },
  throwing: { mimeType, text: '<!doctype html>\n<script>\n\nconnectt()</script>' },
  mistyped: { mimeType: 'text/html', text: PLAIN },
  missing: undefined,
};

const withApp = Object.keys(contents).map((name) => [
  name,
  {
    _meta: name === 'slow' ? { 'ui/resourceUri': 'ui://slow' } : { ui: { resourceUri: `ui://${name}` } },
    run: () => (name === 'slow' ? undefined : text(`the result of ${name}`)),
  },
]);

serve({
  initialize: () => initializeResult('apps', { tools: {}, resources: {} }),
  ...toolMethods({
    ...Object.fromEntries(withApp),
    for_model: { _meta: { ui: { visibility: ['model'] } }, run: () => text('for the model') },
    for_app: { _meta: { ui: { visibility: ['app'] } }, run: () => text('for the app') },
  }),
  'resources/list': () => ({ resources: [] }),
  'resources/read': ({ uri }, { id }) => {
    const content = contents[uri.replace('ui://', '')];
    return content
      ? { contents: [{ uri, ...content }] }
      : void send({ id, error: { code: -32602, message: 'No such resource' } });
  },
});
