import { join } from 'node:path';
import { freePort } from '../support/processes.ts';
import { runTool, TOOL_CACHE } from '../support/tool-cache.js';
import { MCP_1, MCP_2, python, script } from './python.ts';

const GO_SERVER = join(TOOL_CACHE, 'go-notes.exe');

export const buildGoServer = () => void runTool('go', ['build', '-o', GO_SERVER, '.'], { cwd: script('go') });

const onStdio = (command) => async () => ['--', ...command()];

const onUvicorn = (version, name, transport, path) => async (sandbox) => {
  const command = python(version, name, transport, String(await freePort()));
  const [, origin] = await sandbox.start(command).prints(/Uvicorn running on (\S+)/);
  return [origin + path];
};

const onGoHttp = (mode) => async (sandbox) => [(await sandbox.listening([GO_SERVER, mode])).url];

/** Each SDK on each transport that it offers: a title, the revision to be found, and what starts it and gives its TARGET. */
export const SDK_SERVERS = [
  ['Python 2.x on stdio', '2026-07-28', onStdio(() => python(MCP_2, 'notes.py'))],
  ['Python 2.x on Streamable HTTP', '2026-07-28', onUvicorn(MCP_2, 'notes.py', 'streamable-http', '/mcp')],
  ['Python 2.x on SSE', '2025-11-25', onUvicorn(MCP_2, 'notes.py', 'sse', '/sse')],
  ['Python 1.x on stdio', '2025-11-25', onStdio(() => python(MCP_1, 'fast_notes.py'))],
  ['Python 1.x on Streamable HTTP', '2025-11-25', onUvicorn(MCP_1, 'fast_notes.py', 'streamable-http', '/mcp/')],
  ['Python 1.x on SSE', '2025-11-25', onUvicorn(MCP_1, 'fast_notes.py', 'sse', '/sse')],
  ['Go on stdio', '2026-07-28', onStdio(() => [GO_SERVER, 'stdio'])],
  ['Go on Streamable HTTP', '2026-07-28', onGoHttp('stateless')],
  ['Go on Streamable HTTP with sessions', '2025-11-25', onGoHttp('stateful')],
];
