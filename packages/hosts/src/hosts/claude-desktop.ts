import type { Host } from '../host.ts';
import { appFolder, sdkVariables } from '../platform.ts';

const FILE = ['Claude', 'claude_desktop_config.json'];

export const claudeDesktop: Host = {
  id: 'claude-desktop',
  title: 'Claude Desktop',
  docs: 'https://modelcontextprotocol.io/docs/develop/connect-local-servers',
  syntax: 'json',
  rootKey: 'mcpServers',
  locations(machine) {
    const local = machine.platform === 'win32' && machine.env.LOCALAPPDATA;
    // The MSIX package has a private copy of the roaming folder, which wins.
    const packaged = local ? [[local, 'Packages', 'Claude_*', 'LocalCache', 'Roaming']] : [];
    return [...packaged, appFolder(machine)].map((folder) => ({ scope: 'user', path: [...folder, ...FILE] }));
  },
  destination: 'claude_desktop_config.json (Settings, Developer, Edit Config); then quit and reopen the app',
  fileName: /\/claude_desktop_config[^/]*\.json$/,

  types: { stdio: ['', 'stdio'] },
  bareUrl: 'either',
  forms: [],
  passes: sdkVariables,
  detached: true,
};
