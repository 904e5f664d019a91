import type { Host } from '../host.ts';

export const cursor: Host = {
  id: 'cursor',
  title: 'Cursor',
  docs: 'https://cursor.com/docs/mcp',
  syntax: 'jsonc',
  rootKey: 'mcpServers',
  locations: ({ home }, project) => [
    { scope: 'project', path: [project, '.cursor', 'mcp.json'] },
    { scope: 'user', path: [home, '.cursor', 'mcp.json'] },
  ],
  destination: '.cursor/mcp.json in the project, or ~/.cursor/mcp.json',
  recognises: (entry) => 'auth' in entry,

  types: { stdio: ['stdio'], http: [''], sse: [''] },
  bareUrl: 'either',
  honours: ['envFile'],
  forms: ['env', 'editor'],

  readOAuth(fields) {
    const auth = fields.object('auth');
    return (
      auth && {
        clientId: auth.string('CLIENT_ID'),
        clientSecret: auth.string('CLIENT_SECRET'),
        scopes: auth.strings('scopes'),
        callbackUrl: 'http://localhost:8787/callback',
      }
    );
  },
  write(entry, launch) {
    if (launch.type !== 'url' || !launch.oauth?.clientId) return entry;
    const { clientId, clientSecret, scopes } = launch.oauth;
    return { ...entry, auth: { CLIENT_ID: clientId, CLIENT_SECRET: clientSecret, scopes } };
  },
  installLink({ name, entry }) {
    const bytes = new TextEncoder().encode(JSON.stringify(entry));
    const config = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return `cursor://anysphere.cursor-deeplink/mcp/install?name=${encodeURIComponent(name)}&config=${encodeURIComponent(config)}`;
  },
};
