import type { Host } from '../host.ts';
import { configFolder } from '../platform.ts';

export const windsurf: Host = {
  id: 'windsurf',
  title: 'Windsurf',
  docs: 'https://docs.windsurf.com/windsurf/cascade/mcp',
  syntax: 'jsonc',
  rootKey: 'mcpServers',
  locations: (machine, project) => [
    { scope: 'project', path: [project, '.devin', 'mcp_config.json'] },
    { scope: 'user', path: [...configFolder(machine), 'devin', 'mcp_config.json'] },
    { scope: 'user', path: [machine.home, '.codeium', 'windsurf', 'mcp_config.json'] },
    { scope: 'user', path: [machine.home, '.codeium', 'mcp_config.json'] },
  ],
  destination: '~/.codeium/windsurf/mcp_config.json',
  recognises: (entry) => 'serverUrl' in entry || 'disabledTools' in entry,

  types: { stdio: [''], http: [''], sse: [''] },
  bareUrl: 'either',
  urlKey: 'serverUrl',
  forms: ['env', 'file'],

  flatten: ({ transport, ...entry }) => ({ type: transport ?? null, ...entry }),
};
