import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { CLI, freePort } from '../support/processes.ts';
import { MCP_1, MCP_2, python, pythonWith, script, uvOptions } from './python.ts';

beforeAll(() => {
  for (const version of [MCP_1, MCP_2, '1.9.3', '1.9.4']) pythonWith(version);
});

describe.concurrent('finding the era', () => {
  test.for([
    ['1.9.3', '2025-03-26'],
    ['1.9.4', '2025-03-26'],
    [MCP_1, '2025-11-25'],
  ])(
    "mcp %s: its noise about the probe is folded away, and the server's own stderr is not",
    async ([version, revision], { sandbox, expect }) => {
      const api = await pageApi((await sandbox.inspector(python(version, 'fast_notes.py'))).url);
      await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready', revision, lists: { tools: { count: 4 } } });
      const { rows } = await api.rows('kind:stderr');
      const lines = rows.map(({ preview }) => preview);
      expect(lines.filter((line) => !/Processing request|List\w+Request/.test(line))).toEqual(['opening the notebook']);
    },
  );

  test('a 2.x server that takes seconds to start is still spoken to in 2026-07-28', async ({ sandbox, expect }) => {
    const { stdout } = await sandbox.run(['list', '-e', 'START_DELAY=3.5', '--', ...python(MCP_2, 'notes.py')]);
    expect(stdout).toMatch(/^notes 1.0.0 2026-07-28/);
  });

  test('the command that `mcp dev` gives the inspector works', async ({ sandbox, expect }) => {
    const command = ['uv', 'run', '--with', `mcp[cli]==${MCP_2}`, 'mcp', 'run', script('notes.py')];
    const api = await pageApi((await sandbox.inspector([...uvOptions(), ...command])).url);
    await expect.poll(api.state, { timeout: 100_000 }).toMatchObject({ phase: 'ready', revision: '2026-07-28' });
    expect(await api.call('double', { number: 4 })).toContain('{"result":8}');
  });
});

describe.concurrent.for([
  [MCP_2, 'notes.py'],
  [MCP_1, 'fast_notes.py'],
])('calling a tool of mcp %s', ([version, name]) => {
  const call = (sandbox, ...words) => sandbox.run(['call', ...words, '--', ...python(version, name)]);

  test('Optional[str] given 123 stays a string', async ({ sandbox, expect }) => {
    expect(await call(sandbox, 'label', 'text=123')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("'123'"),
    });
  });

  test('an integer keeps its digits both ways', async ({ sandbox, expect }) => {
    expect((await call(sandbox, 'double', 'number=9007199254740993', '--json')).stdout).toMatch(
      /"result": ?18014398509481986/,
    );
  });

  test.for(['\n', ''])(
    'a print() that ends in %j is shown, and the reply still arrives',
    async (end, { sandbox, expect }) => {
      expect(await call(sandbox, 'chatter', '--args', JSON.stringify({ end }))).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('printed'),
        stderr: expect.stringContaining('debugging'),
      });
    },
  );
});

test.concurrent.for(['2026-07-28', '2025-11-25'])(
  'two questions in a row are answered in %s',
  async (revision, { sandbox, expect }) => {
    const answers = ['--answer', '{"name":"Ada"}', '--answer', '{"city":"Oslo"}'];
    const { stdout } = await sandbox.run([
      'call',
      'interview',
      ...answers,
      '--protocol',
      revision,
      '--',
      ...python(MCP_2, 'notes.py'),
    ]);
    expect(stdout).toContain('Ada of Oslo');
  },
);

describe.concurrent('a server that fails to start', () => {
  test.for([
    ['a traceback at import', '\nratio = 1 / 0', /Cause .*ZeroDivisionError[\s\S]*server\.py, line 2/],
    [
      'a missing module',
      'import left_pod.core',
      /Python can't import left_pod[\s\S]*Install the package that provides left_pod/,
    ],
    ['FastMCP under 2.x', 'from mcp.server.fastmcp import FastMCP', /Cause [\s\S]*from mcp\.server import MCPServer/],
    ['a withheld variable', 'import os\nos.environ["WEATHER_KEY"]', /Cause [\s\S]*-e WEATHER_KEY/],
  ])('%s is explained', async ([, source, words], { sandbox, expect }) => {
    writeFileSync(join(sandbox.folder, 'server.py'), source);
    const failed = await sandbox.run(['list', '--', pythonWith(MCP_2), 'server.py'], { env: { WEATHER_KEY: 'k' } });
    expect(failed).toMatchObject({ code: 14, stderr: expect.stringMatching(words) });
  });

  test('an HTTP server that was started as stdio is explained before the timeout, with its URL', async ({
    sandbox,
    expect,
  }) => {
    const port = String(await freePort());
    const command = python(MCP_2, 'notes.py', 'streamable-http', port);
    const { prints } = sandbox.start([process.execPath, CLI, 'list', '--timeout', '0', '--', ...command]);
    const [, url] = await prints(/listens on HTTP.*probably (\S+)\. /);
    expect((await sandbox.run(['call', 'double', 'number=2', url])).stdout).toBe('4\n');
  });

  test('a misspelt interpreter is explained', async ({ sandbox, expect }) => {
    const PATH = join(pythonWith(MCP_2), '..');
    expect(await sandbox.run(['list', '--', 'pythn', 'server.py'], { env: { PATH } })).toMatchObject({
      code: 14,
      stderr: expect.stringMatching(/"pythn" was not found[\s\S]*Did you mean python\?/),
    });
  });
});
