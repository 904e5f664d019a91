import { join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { freePort } from '../support/processes.ts';
import { expectWholeSession } from '../support/tapped-session.ts';
import { tapped, tapUrl } from '../support/taps.ts';
import { MCP_1, MCP_2, python, pythonWith } from './python.ts';

beforeAll(() => {
  for (const version of [MCP_1, MCP_2]) pythonWith(version);
});

/** The words that lead a host to a Python server directly, and through a tap. */
async function routes(sandbox, transport) {
  const command = python(MCP_2, 'notes.py');
  if (transport === 'stdio') return [command, tapped(command)];
  const port = String(await freePort());
  await sandbox.start([...command, transport === 'sse' ? 'sse' : 'streamable-http', port]).prints(/Uvicorn running/);
  const url = `http://127.0.0.1:${port}/${transport === 'sse' ? 'sse' : 'mcp'}`;
  return [[url], [(await tapUrl(sandbox, url)).url]];
}

test.for([MCP_1, MCP_2].flatMap((version) => ['stdio', 'http', 'sse'].map((transport) => [version, transport])))(
  'a client of mcp %s on %s sees the same through the tap as directly',
  async ([version, transport], { sandbox }) => {
    const host = [pythonWith(version), join(import.meta.dirname, 'host.py'), transport];
    const visits = (await routes(sandbox, transport)).map((words) => sandbox.start([...host, ...words]).exited);
    const [direct, through] = await Promise.all(visits);
    expect(direct).toMatchObject({ code: 0, stdout: expect.stringMatching(/18014398509481986.*Ada of Oslo.*note 7/) });
    expect(through).toMatchObject({ code: 0, stdout: direct.stdout });
    await expectWholeSession(sandbox, { name: 'notes', transport }, ['double', 'interview']);
  },
);
