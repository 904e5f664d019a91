import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** A home and a project folder of their own. A file's path starts with `~/`, or is relative to the project. */
export function temporaryMachine(files = {}, env = {}, platform = 'linux') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'hosts-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [home, folder] = [join(root, 'Zoë Ñ'), join(root, 'my проект')];
  vi.stubEnv('MCP_INSPECTOR_HOME', join(home, 'state'));
  mkdirSync(folder);
  const write = (name, content) => {
    const path = name.startsWith('~/') ? join(home, name.slice(2)) : join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    return path;
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { platform, home, folder, env: { MCP_INSPECTOR_SYSTEM_DIR: join(home, 'etc'), ...env }, write };
}
