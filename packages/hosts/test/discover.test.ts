import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { secretsOf } from '@mcp-inspector/target';
import { expect, test } from 'vitest';
import { launchDifferences } from '../src/differences.ts';
import { findEntry, findServer, listConfigs, readEnvFile } from '../src/index.ts';
import { shownTarget } from '../src/literal-secrets.ts';
import { temporaryMachine } from './temporary-machine.ts';

const servers = (mcpServers) => ({ mcpServers });
const one = (command, more = {}) => servers({ notes: { command, ...more } });
const entriesOn = async (machine) => (await listConfigs({ machine })).flatMap(({ entries }) => entries);
const DESKTOP = '~/.config/Claude/claude_desktop_config.json';

test("Claude Code's scopes shadow each other, also from a folder inside the repository", async () => {
  const machine = temporaryMachine({ '.mcp.json': one('project'), '.git/HEAD': '', 'src/x': '' });
  machine.write('~/.claude.json', {
    ...servers({ notes: { command: 'user' }, off: { command: 'x' } }),
    projects: { [machine.folder]: { ...one('local'), disabledMcpServers: ['off'] }, '/elsewhere': one('other') },
  });
  const inside = { ...machine, folder: join(machine.folder, 'src') };
  expect(
    (await entriesOn(inside)).map(({ scope, shadowedBy, disabled }) => [scope, shadowedBy?.scope, disabled]),
  ).toEqual([
    ['local', undefined, undefined],
    ['project', 'local', undefined],
    ['user', 'local', undefined],
    ['user', undefined, true],
  ]);
  expect((await findServer({ name: 'notes', machine: inside })).target).toMatchObject({
    command: 'local',
    cwd: machine.folder,
  });
});

test('a managed file takes the place of all others', async () => {
  const machine = temporaryMachine({ '.mcp.json': one('x'), '~/etc/claude-code/managed-mcp.json': servers({}) });
  expect((await entriesOn(machine))[0].shadowedBy.scope).toBe('managed');
});

test('in the home folder, a file counts once', async () => {
  const machine = temporaryMachine({ '~/.cursor/mcp.json': one('x') });
  expect((await entriesOn({ ...machine, folder: machine.home })).map(({ scope }) => scope)).toEqual(['user']);
});

test.each([
  ['darwin', '~/Library/Application Support/Claude/claude_desktop_config.json', 'claude-desktop'],
  ['win32', '~/AppData/Roaming/Claude/claude_desktop_config.json', 'claude-desktop'],
  ['win32', '~/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json', 'claude-desktop'],
  ['linux', '~/.config/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json', 'cline'],
  ['linux', '~/.config/Code/User/profiles/1a2b/mcp.json', 'vscode'],
])('on %s, %s is found', async (platform, place, host) => {
  const machine = temporaryMachine({ [place]: one('x') }, {}, platform);
  machine.env.LOCALAPPDATA = join(machine.home, 'Local');
  expect((await entriesOn(machine)).map((entry) => entry.host)).toEqual([host]);
});

test('files that hosts ignore are read, with the right place, and hide nothing', async () => {
  const machine = temporaryMachine({
    '.claude/settings.json': one('ignored'),
    '~/.claude.json': one('used'),
    '.vscode/settings.json': { 'cline.mcpServers': { wiki: { command: 'x' } } },
  });
  expect((await entriesOn(machine)).map(({ problems }) => problems.map(({ fix }) => fix))).toEqual([
    [expect.stringContaining('.mcp.json')],
    [],
    [expect.stringContaining('cline_mcp_settings.json')],
  ]);
  expect((await findServer({ name: 'notes', machine })).target.command).toBe('used');
  await expect(findServer({ name: 'wiki', machine, asHost: true })).rejects.toThrow(/Cline would not start "wiki"/);
});

test.each([
  ['.mcp.json', '{\r\n  "mcpServers": {\r\n    "a": {}\r\n    "b": {}\r\n}}', 'line 4, column 5: a comma is missing'],
  [
    '.mcp.json',
    '{"mcpServers": {"a": {"command": "C:\\srv"}}}',
    'line 1, column 34: a backslash in this string must be doubled',
  ],
  ['.mcp.json', '{“mcpServers”: {}}', 'line 1, column 2: this is not JSON'],
  ['.mcp.json', '[]', 'the top level is not an object'],
  ['.mcp.json', '{"mcpServers": []}', '"mcpServers" is not an object'],
  ['.mcp.json', '['.repeat(100_000), 'nested too deeply'],
  ['.mcp.json', Buffer.from('\uFEFF{}', 'utf16le'), 'is not UTF-8'],
  ['.codex/config.toml', '[mcp_servers.a]\ncommand = node', 'line 2, column 11'],
])('a broken %s is reported and hides no other file (%#)', async (place, content, message) => {
  const machine = temporaryMachine({ [place]: content, '~/.cursor/mcp.json': one('x') });
  const problems = (await listConfigs({ machine })).flatMap((config) => config.problems);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
  expect(problems[0].message).toContain(join(machine.folder, place));
  await expect(findServer({ configFile: place, machine })).rejects.toThrow(message);
  expect((await findServer({ name: 'notes', machine })).name).toBe('notes');
});

test('one bad entry hides no other', async () => {
  const machine = temporaryMachine({
    'x.json': servers({ a: 7, b: { type: 'htp', url: 'http://x' }, c: { command: 'ok' } }),
  });
  expect((await findServer({ name: 'c', configFile: 'x.json', machine })).target.command).toBe('ok');
  await expect(findServer({ name: 'b', configFile: 'x.json', machine })).rejects.toThrow(
    '"htp" is not a transport. Did you mean "http"?',
  );
});

test('a server is found by its name, or by being alone in its file', async () => {
  const machine = temporaryMachine({
    '.mcp.json': one('a'),
    '.cursor/mcp.json': servers({ notes: { command: 'b' }, wiki: { command: 'c' } }),
  });
  const find = (options) => findServer({ ...options, machine });
  expect((await find({ configFile: '.mcp.json' })).name).toBe('notes');
  await expect(find({ configFile: '.cursor/mcp.json' })).rejects.toThrow('--server NAME. There are: notes, wiki.');
  await expect(find({ name: 'wikki' })).rejects.toThrow('Did you mean "wiki"?');
  await expect(find({ name: 'notes' })).rejects.toThrow(/More than one host.*Claude Code.*Cursor/s);
  await expect(find({ configFile: 'none.json' })).rejects.toThrow('There is no config file');
  machine.write('~/state/servers.json', one('saved'));
  expect((await find({ name: 'notes' })).target.command).toBe('saved');
});

test("another project's file keeps its host and its folder", async () => {
  const machine = temporaryMachine();
  const configFile = machine.write('~/other/.cursor/mcp.json', one(`\${workspaceFolder}`));
  expect((await findServer({ configFile, machine })).target.command).toBe(join(machine.home, 'other'));
});

test('an empty variable is set, an unset one stays as text, and a credential of the host is blanked', async () => {
  const headers = { A: `\${EMPTY:-default}`, B: `\${UNSET}`, C: `\${NPM_TOKEN:-default}` };
  const machine = temporaryMachine(
    { '.mcp.json': servers({ a: { type: 'http', url: 'http://x', headers } }) },
    { EMPTY: '', NPM_TOKEN: 't' },
  );
  expect((await findServer({ name: 'a', machine })).target.headers).toEqual({ A: '', B: `\${UNSET}`, C: '' });
});

test('a secret stays one wherever its reference puts it, and is not shown', async () => {
  const entry = { command: 'x', args: [`\${API_KEY}`, `\${OTHER_KEY:-written}`, '--token', 'literal'] };
  const machine = temporaryMachine({ '.mcp.json': servers({ a: entry }) }, { API_KEY: 'k-123456' });
  expect(secretsOf(await findServer({ name: 'a', machine })).sort()).toEqual(['k-123456', 'literal', 'written']);
  expect(shownTarget((await findEntry({ name: 'a', machine })).definition).args).toEqual([
    `\${API_KEY}`,
    `\${OTHER_KEY:-***}`,
    '--token',
    '***',
  ]);
});

test('an input with no answer and no default is an error', async () => {
  const machine = temporaryMachine({ '.vscode/mcp.json': { servers: { a: { command: `\${input:tool}` } } } });
  await expect(findServer({ name: 'a', machine })).rejects.toThrow('needs a value for the input "tool"');
});

test('a headersHelper runs when the server is picked, not when the file is read', async () => {
  const machine = temporaryMachine(
    {
      'headers.cjs': `require('fs').writeFileSync('ran', ''); console.log(JSON.stringify({ authorization: process.env.CLAUDE_CODE_MCP_SERVER_NAME + process.env.MY_TOKEN }))`,
      '.mcp.json': servers({
        a: {
          type: 'http',
          url: 'http://x',
          headers: { Authorization: 'old' },
          headersHelper: `"${process.execPath}" headers.cjs`,
        },
      }),
    },
    { MY_TOKEN: 'withheld' },
  );
  await listConfigs({ machine });
  expect(existsSync(join(machine.folder, 'ran'))).toBe(false);
  expect((await findServer({ name: 'a', machine })).target.headers).toEqual({ authorization: 'aundefined' });
});

test("launching as the host takes the host's folder and variables, and names the difference", async () => {
  const machine = temporaryMachine(
    { [DESKTOP]: one('uv', { cwd: '/srv' }), '.gemini/settings.json': servers({ wiki: { command: 'x' } }) },
    { VIRTUAL_ENV: '/v', MY_TOKEN: 't' },
  );
  expect((await findServer({ name: 'notes', machine, asHost: true })).target).toMatchObject({
    cwd: parse(machine.home).root,
    inherit: ['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER'],
    launchedAs: 'Claude Desktop',
  });
  expect(launchDifferences(await findEntry({ name: 'notes', machine }), machine).join('\n')).toMatch(
    /root folder.*lacks VIRTUAL_ENV.*"uv" by its full path/s,
  );
  expect((await findServer({ name: 'wiki', machine, asHost: true })).target.inherit).toEqual([
    'MCP_INSPECTOR_SYSTEM_DIR',
    'VIRTUAL_ENV',
  ]);
});

test('a .env file may have a BOM, CRLF, quotes, export and comments', async () => {
  const lines = [
    '\uFEFFexport A=1',
    '  # B=2',
    'stray line',
    'C="x y" # why',
    "D='a#b'",
    'E=',
    'F="two',
    'lines"',
    'G = $A',
  ];
  const path = temporaryMachine().write('.env', lines.join('\r\n'));
  expect(await readEnvFile(path)).toEqual({ A: '1', C: 'x y', D: 'a#b', E: '', F: 'two\nlines', G: '$A' });
  await expect(readEnvFile(`${path}x`)).rejects.toThrow('There is no file');
});
