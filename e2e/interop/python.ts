import { homedir } from 'node:os';
import { join } from 'node:path';
import { installed, runTool } from '../support/tool-cache.js';

export const MCP_2 = '2.4.1';
export const MCP_1 = '1.30.0';

/** The interpreter of an environment that has this version of `mcp`. It needs no home, so it runs in a sandbox. */
export function pythonWith(version) {
  const folder = installed(`python-mcp-${version}`, (environment) => {
    runTool('uv', ['venv', '--quiet', '--no-project', '--python', '>=3.10', environment]);
    // mcp 1.9 imports a private name that later versions of pydantic lack.
    const pins = version.startsWith('1.9.') ? ['pydantic==2.11.7', 'pydantic-settings==2.9.1'] : ['pydantic==2.13.4'];
    const packages = [`mcp[cli]==${version}`, ...pins];
    runTool('uv', ['pip', 'install', '--quiet', '--python', environment, ...packages]);
  });
  return join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
}

export const script = (name) => join(import.meta.dirname, 'servers', name);

/** The command line of a script in `servers/`, under this version of `mcp`. */
export const python = (version, name, ...args) => [pythonWith(version), script(name), ...args];

/** The `-e` options that let uv, started in a sandbox, use the user's own cache, interpreters and index settings. */
export function uvOptions() {
  const variables = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(?:UV_\w+|\w+_PROXY)$/i.test(name))),
    UV_CACHE_DIR: runTool('uv', ['cache', 'dir']),
    UV_PYTHON: runTool('uv', ['python', 'find', '--no-project', '>=3.10']),
    XDG_CONFIG_HOME: process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'),
  };
  return Object.entries(variables).flatMap(([name, value]) => ['-e', `${name}=${value}`]);
}
