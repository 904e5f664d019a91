import type { CatalogIndex } from '@mcp-inspector/api';
import type { ListKind } from '@mcp-inspector/log';
import { perSession, type Session } from './session.ts';

const latest = perSession(() => new Map<ListKind, { seq: number | undefined; bytes: Buffer }>());

/** A list as `catalog/read` gives it. It is made once for all pages, and can be made before one asks. */
export function catalogBytes(session: Session, kind: ListKind): Buffer {
  const seq = session.log.catalog.current[kind]?.seq;
  const known = latest(session).get(kind);
  const bytes = known && known.seq === seq ? known.bytes : encode(session, kind);
  latest(session).set(kind, { seq, bytes });
  return bytes;
}

function encode({ log }: Session, kind: ListKind): Buffer {
  const items = log.items(kind);
  const index: CatalogIndex = items.map(({ key, name, description, node }) => [
    node.end - node.start,
    key ?? null,
    name ?? null,
    description ?? null,
  ]);
  return Buffer.from(`${JSON.stringify(index)}\n${items.map(({ node }) => node.text).join('')}`);
}
