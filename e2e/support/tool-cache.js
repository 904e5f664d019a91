import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TOOL_CACHE = fileURLToPath(new URL('../../node_modules/.cache/tools', import.meta.url));

/** Runs an installer or a compiler with the user's own home, caches and registry settings. Gives its stdout. */
export const runTool = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], ...options }).trim();

/** A folder that `install` fills once. An install that was cut short starts afresh. */
export function installed(name, install) {
  const folder = join(TOOL_CACHE, name);
  const mark = join(folder, '.complete');
  if (!existsSync(mark)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    install(folder);
    writeFileSync(mark, '');
  }
  return folder;
}
