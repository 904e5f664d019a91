import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { maskTarget, type Server } from '@mcp-inspector/target';

/** Names a server across runs of the inspector: by its command and folder, or by its URL. */
export function serverKey(server: Server): string {
  const target = maskTarget(server);
  const place = target.type === 'url' ? [target.url] : [resolve(target.cwd ?? '.'), target.command, ...target.args];
  // Two entries of a config file may differ only in a variable or a header.
  const identity = server.origin ? { place, entry: server.name } : place;
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
}
