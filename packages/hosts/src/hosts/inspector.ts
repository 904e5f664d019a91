import { type ClientSettings, MODERN_REVISION } from '@mcp-inspector/target';
import type { Fields } from '../fields.ts';
import type { Host } from '../host.ts';

/** Its third value, `auto`, pins nothing. */
export function readProtocolEra(fields: Fields): ClientSettings | undefined {
  const era = fields.string('protocolEra');
  if (era === 'modern') return { protocol: MODERN_REVISION };
  return era === 'legacy' ? { protocol: era } : undefined;
}

export const inspector: Host = {
  id: 'inspector',
  title: 'Official Inspector',
  docs: 'https://github.com/modelcontextprotocol/inspector/blob/main/docs/mcp-server-configuration.md',
  syntax: 'json',
  rootKey: 'mcpServers',
  locations: ({ home }) => [{ scope: 'user', path: [home, '.mcp-inspector', 'mcp.json'] }],
  destination: '~/.mcp-inspector/mcp.json',

  types: { stdio: ['stdio'], http: ['streamable-http', 'http'], sse: ['sse'] },
  bareUrl: 'either',
  honours: ['cwd'],
  forms: [],

  read(fields, definition) {
    definition.settings = readProtocolEra(fields);
  },
};
