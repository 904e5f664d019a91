import { MODERN_REVISION } from '@mcp-inspector/target';
import type { Host } from '../host.ts';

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

  recognises: (entry) => 'protocolEra' in entry,
  read(fields, definition) {
    const era = fields.string('protocolEra');
    if (era === 'legacy' || era === 'modern')
      definition.settings = { protocol: era === 'modern' ? MODERN_REVISION : era };
  },
};
