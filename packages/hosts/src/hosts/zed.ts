import { isObject } from '@mcp-inspector/json';
import { InvalidEntry } from '../fields.ts';
import type { Host } from '../host.ts';
import { configFolder } from '../platform.ts';

export const zed: Host = {
  id: 'zed',
  title: 'Zed',
  docs: 'https://zed.dev/docs/ai/mcp',
  syntax: 'jsonc',
  rootKey: 'context_servers',
  locations: (machine, project) => [
    { scope: 'project', path: [project, '.zed', 'settings.json'] },
    { scope: 'user', path: [...configFolder(machine), machine.platform === 'win32' ? 'Zed' : 'zed', 'settings.json'] },
  ],
  destination: "Zed's settings.json, or .zed/settings.json in the project",

  types: { stdio: [''], http: [''] },
  bareUrl: 'http',
  timeout: { key: 'timeout', unitMs: 1000 },
  forms: [],

  flatten({ source: _, ...entry }) {
    if ('settings' in entry && !entry.command && !entry.url) {
      throw new InvalidEntry('A Zed extension starts this server, so the file has no command.', 'Paste its command.');
    }
    if (!isObject(entry.command)) return entry;
    const { path = null, ...rest } = entry.command;
    return { ...entry, ...rest, command: path };
  },
};
