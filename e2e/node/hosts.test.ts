import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect } from 'vitest';
import { entryOf, SECRET, writeConfig } from '../support/host-configs.ts';
import { test } from '../support/node-test.ts';
import { pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

const whoami = async (sandbox, args, options) => {
  const { stdout, stderr } = await sandbox.run(['call', 'whoami', '--json', ...args], options);
  return { ...JSON.parse(JSON.parse(stdout).content[0].text), stderr };
};

test('servers lists each host, with mistakes and without secrets or control characters', async ({ sandbox }) => {
  expect((await sandbox.run(['servers'])).stdout).toContain('No server is saved');
  writeConfig(sandbox, '.mcp.json', {
    notes: { command: 'node', args: ['notes.js', '--token', SECRET] },
    'a\x1b[2J': 7,
  });
  writeConfig(sandbox, '.claude.json', { notes: { command: 'old' } });
  writeConfig(sandbox, '.cursor/mcp.json', '{"mcpServers": {\n  "a" {}}}');
  const { code, stdout } = await sandbox.run(['servers']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Claude Code project · ~.\.mcp\.json\n {2}notes +node notes.js --token '\*\*\*'/);
  expect(stdout).toMatch(/notes +old +\(shadowed\)/);
  expect(stdout).toMatch(/error The entry is not an object.*error .*mcp\.json, line 2, column 7: a colon is missing/s);
  const json = (await sandbox.run(['servers', '--json'])).stdout;
  expect(JSON.parse(json).map(({ host }) => host)).toEqual(['claude-code', 'claude-code', 'cursor']);
  for (const unwanted of [SECRET, '\x1b']) expect(stdout + json).not.toContain(unwanted);
  expect(await sandbox.run(['servers', '--config', '.cursor/mcp.json'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('line 2'),
  });
});

test("a host's entry starts with its arguments and references, and options beat it", async ({ sandbox }) => {
  const entry = entryOf(server('quirks', '--port', '9', '', 'D:\\srv\\new'), {
    env: { A: `\${MINE}`, B: 'entry', C: `\${UNSET}` },
  });
  writeConfig(sandbox, '.mcp.json', { notes: entry });
  const seen = await whoami(sandbox, ['--server', 'notes', '-e', 'B=option'], { env: { MINE: 'mine' } });
  expect(seen).toMatchObject({
    argv: ['--port', '9', '', 'D:\\srv\\new'],
    env: { A: 'mine', B: 'option', CLAUDE_PROJECT_DIR: sandbox.folder },
  });
  expect(seen.stderr).toContain('UNSET is not set');
  expect(await sandbox.run(['list', '--server', 'ntoes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean "notes"?'),
  });
});

test("--as-host gives the server Claude Desktop's folder and variables", async ({ sandbox }) => {
  const config = writeConfig(sandbox, 'claude_desktop_config.json', { notes: entryOf(server('quirks')) });
  const options = { env: { VIRTUAL_ENV: '/venv' } };
  expect(await whoami(sandbox, ['--config', config], options)).toMatchObject({
    cwd: sandbox.folder,
    env: { VIRTUAL_ENV: '/venv' },
  });
  const imitated = await whoami(sandbox, ['--config', config, '--as-host'], options);
  expect([imitated.cwd, imitated.env.VIRTUAL_ENV]).toEqual([parse(sandbox.folder).root, undefined]);
  expect((await sandbox.run(['servers', '--config', config, '--as-host'], options)).stdout).toMatch(
    /lacks .*VIRTUAL_ENV/,
  );
});

test('what export prints is a config that starts the same server from another folder', async ({ sandbox }) => {
  const [node, script] = server('quirks');
  const { dir, base } = parse(script);
  const exported = await sandbox.run(
    ['export', '--to', 'codex', '-e', `API_KEY=${SECRET}`, '--', node, base, 'two words'],
    { cwd: dir },
  );
  expect(exported.stdout + exported.stderr).not.toContain(SECRET);
  expect(exported.stderr).toMatch(/config\.toml.*Set API_KEY/s);
  writeConfig(sandbox, '.codex/config.toml', exported.stdout);
  const seen = await whoami(sandbox, ['--server', 'quirks', '--as-host'], { env: { API_KEY: SECRET } });
  expect(seen.argv).toEqual(['two words']);
  expect(seen.env.API_KEY).toBe(SECRET);
});

test("export keeps an entry's references, and writes to no file", async ({ sandbox }) => {
  const file = writeConfig(sandbox, '.mcp.json', { notes: { type: 'http', url: `https://x.example/\${TEAM}/mcp` } });
  const before = readFileSync(file, 'utf8');
  const { stdout } = await sandbox.run(['export', '--to', 'vscode', '--server', 'notes', '--json'], {
    env: { TEAM: 'core' },
  });
  expect(JSON.parse(JSON.parse(stdout).snippet)).toEqual({
    servers: { notes: { type: 'http', url: `https://x.example/\${env:TEAM}/mcp` } },
  });
  expect(readFileSync(join(sandbox.folder, '.mcp.json'), 'utf8')).toBe(before);
  expect(await sandbox.run(['export', '--to', 'curser', '--server', 'notes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean cursor?'),
  });
});

test('two entries that differ only in a variable are open at once, each with its own', async ({ sandbox }) => {
  const [command, ...args] = server('quirks');
  const entry = (STAGE) => ({ command, args, env: { STAGE } });
  writeConfig(sandbox, '.mcp.json', { live: entry('live'), staging: entry('staging') });
  const api = await pageApi((await sandbox.inspector([])).url);
  const sessions = [];
  for (const { id } of (await api.ask('servers/list')).configs.flatMap(({ servers }) => servers))
    sessions.push((await api.ask('servers/connect', { id })).session);
  const stages = [];
  for (const session of sessions)
    stages.push(JSON.parse(JSON.parse(await api.call('whoami', {}, { session })).result.content[0].text).env.STAGE);
  expect(stages).toEqual(['live', 'staging']);
});
