import type { CatalogIndex } from '@mcp-inspector/api';
import type { ListKind, Log } from '@mcp-inspector/log';

/** A list as `catalog/read` gives it. */
export function catalogBytes(log: Log, kind: ListKind): Buffer {
  const items = log.items(kind);
  const index: CatalogIndex = items.map(({ key, name, description, node }) => [
    node.end - node.start,
    key ?? null,
    name ?? null,
    description ?? null,
  ]);
  return Buffer.from(`${JSON.stringify(index)}\n${items.map(({ node }) => node.text).join('')}`);
}
