import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const SECRET = 'k-7f3a9c1e55';

export const entryOf = ([command, ...args], more = {}) => ({ command, args, ...more });

/** Writes a config file in the sandbox, from its text or from its servers. Gives its path. */
export function writeConfig(sandbox, name, content) {
  const path = join(sandbox.folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify({ mcpServers: content }));
  return path;
}
