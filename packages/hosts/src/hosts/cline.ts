import { asObject, isObject } from '@mcp-inspector/json';
import type { Machine } from '../entry.ts';
import type { Host } from '../host.ts';
import { sdkVariables, vscodeUserFolder } from '../platform.ts';

const FILE = 'cline_mcp_settings.json';
const DESTINATION = `~/.cline/data/settings/${FILE}`;

function currentFile({ home, env }: Machine): string[] {
  if (env.CLINE_MCP_SETTINGS_PATH) return [env.CLINE_MCP_SETTINGS_PATH];
  if (env.CLINE_DATA_DIR) return [env.CLINE_DATA_DIR, 'settings', FILE];
  return [...(env.CLINE_DIR ? [env.CLINE_DIR] : [home, '.cline']), 'data', 'settings', FILE];
}

export const cline: Host = {
  id: 'cline',
  title: 'Cline',
  docs: 'https://docs.cline.bot/mcp/mcp-overview',
  syntax: 'json',
  rootKey: 'mcpServers',
  locations(machine, project) {
    const editor = vscodeUserFolder(machine);
    const misplaced = { keys: ['cline.mcpServers'], shared: true, ignored: `Move the entry to ${DESTINATION}.` };
    return [
      { scope: 'user', path: currentFile(machine) },
      { scope: 'user', path: [machine.home, '.cline', 'mcp.json'] },
      { scope: 'user', path: [...editor, 'globalStorage', 'saoudrizwan.claude-dev', 'settings', FILE] },
      { scope: 'user', path: [machine.home, 'Documents', 'Cline', 'MCP', FILE] },
      { scope: 'project', path: [project, '.vscode', 'settings.json'], ...misplaced },
      { scope: 'user', path: [...editor, 'settings.json'], ...misplaced },
    ];
  },
  destination: DESTINATION,
  fileName: /\/cline_mcp_settings[^/]*\.json$/,
  recognises: (entry) =>
    entry.type === 'streamableHttp' || 'autoApprove' in entry || 'transportType' in entry || isObject(entry.transport),

  types: { stdio: ['stdio'], http: ['streamableHttp'], sse: ['sse'] },
  bareUrl: 'sse',
  honours: ['cwd'],
  timeout: { key: 'timeout', unitMs: 1000 },
  forms: ['env'],
  passes: sdkVariables,

  /** `oauth` holds Cline's live tokens, which are none of our business. */
  flatten({ transport, transportType, oauth: _tokens, ...entry }) {
    const type = transportType === 'http' ? 'streamableHttp' : (transportType ?? null);
    return { type, ...entry, ...asObject(transport) };
  },
  readOAuth(fields) {
    const client = fields.object('oauthClient');
    return client && { clientId: client.string('clientId'), clientSecret: client.string('clientSecret') };
  },
  write(entry, launch) {
    if (launch.type !== 'url' || !launch.oauth?.clientId) return entry;
    return { ...entry, oauthClient: { clientId: launch.oauth.clientId, clientSecret: launch.oauth.clientSecret } };
  },
};
