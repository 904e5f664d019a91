import { join } from 'node:path';
import { installed, runTool } from '../support/tool-cache.ts';

export const MCP_2 = '2.4.1';
export const MCP_1 = '1.30.0';

/** The interpreter of an environment that has this version of `mcp`. It needs no home, so it runs in a sandbox. */
export function pythonWith(version) {
  const folder = installed(`python-mcp-${version}`, (environment) => {
    runTool('uv', ['venv', '--quiet', '--no-project', '--python', '>=3.10', environment]);
    runTool('uv', ['pip', 'install', '--quiet', '--compile-bytecode', '--python', environment, `mcp[cli]==${version}`]);
  });
  return join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
}

export const script = (name) => join(import.meta.dirname, 'servers', name);

/** The command line of a script in `servers/`, under this version of `mcp`. */
export const python = (version, name, ...args) => [pythonWith(version), script(name), ...args];
