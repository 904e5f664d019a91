import { isModern, type Revision } from '@mcp-inspector/target';
import type { Source } from './finding.ts';

type Page = string | ((revision: Revision) => string);

const byEra =
  (legacy: string, modern: string): Page =>
  (revision) =>
    isModern(revision) ? modern : legacy;

/** A part of the specification, in the revision in use, or in the first one that has it. */
function part(title: string, page: Page, since?: Revision): (revision: Revision) => Source {
  return (inUse) => {
    const revision = since && inUse < since ? since : inUse;
    const path = typeof page === 'string' ? page : page(revision);
    return {
      title: `MCP ${revision}, ${title}`,
      url: `https://modelcontextprotocol.io/specification/${revision}/${path}`,
    };
  };
}

const http = (title: string, legacy: string, modern: string): ReturnType<typeof part> =>
  part(
    `Streamable HTTP: ${title}`,
    byEra(`basic/transports#${legacy}`, `basic/transports/streamable-http#${modern}`),
    '2025-03-26',
  );

export const SPEC = {
  messages: part('Messages', (revision) => (revision === '2024-11-05' ? 'basic/messages' : 'basic#messages')),
  schema: part('Schema', (revision) => (revision < '2025-06-18' ? 'basic#schema' : 'schema')),
  jsonSchema: part('JSON Schema usage', 'basic#json-schema-usage', '2025-11-25'),
  references: part('$ref resolution', 'basic#ref-resolution', '2026-07-28'),
  errorCodes: part('Error codes', 'basic#error-codes', '2026-07-28'),
  resultType: part('Result responses', 'basic#result-responses', '2026-07-28'),
  lifecycle: part('Lifecycle', byEra('basic/lifecycle', 'basic/versioning')),
  transports: part('Transports', 'basic/transports'),
  stdio: part('Transports: stdio', byEra('basic/transports#stdio', 'basic/transports/stdio')),
  httpSending: http('Sending messages', 'sending-messages-to-the-server', 'sending-messages'),
  httpListening: http('Listening', 'listening-for-messages-from-the-server', 'receiving-messages'),
  httpSession: http('Sessions', 'session-management', 'earlier-streamable-http-revisions'),
  httpVersion: http('Protocol version header', 'protocol-version-header', 'protocol-version-header'),
  httpSecurity: part(
    'Transports: Security',
    byEra('basic/transports#security-warning', 'basic/transports/streamable-http#security--endpoint'),
  ),
  progress: part('Progress', byEra('basic/utilities/progress', 'basic/patterns/progress')),
  ping: part('Ping', 'basic/utilities/ping'),
  inputRounds: part('Multi round-trip requests', 'basic/patterns/mrtr', '2026-07-28'),
  subscriptions: part('Subscriptions', 'basic/patterns/subscriptions', '2026-07-28'),
  authorization: part('Authorization', 'basic/authorization', '2025-03-26'),
  tools: part('Tools', 'server/tools'),
  toolNames: part('Tool names', 'server/tools#tool-names', '2025-11-25'),
  outputSchema: part('Tools: Output schema', 'server/tools#output-schema', '2025-06-18'),
  structuredContent: part('Tools: Structured content', 'server/tools#structured-content', '2025-06-18'),
  headerParameters: part('Tools: x-mcp-header', 'server/tools#x-mcp-header', '2026-07-28'),
  resources: part('Resources', 'server/resources'),
  prompts: part('Prompts', 'server/prompts'),
  logging: part('Logging', 'server/utilities/logging'),
  pagination: part('Pagination', 'server/utilities/pagination'),
  caching: part('Caching', 'server/utilities/caching', '2026-07-28'),
  deprecated: part('Deprecated features', 'deprecated', '2026-07-28'),
};

export const JSON_RPC: Source = { title: 'JSON-RPC 2.0', url: 'https://www.jsonrpc.org/specification' };
