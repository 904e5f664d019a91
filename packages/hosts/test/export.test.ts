import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { splitCommandLine } from '@mcp-inspector/target';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../src/document.ts';
import { EXPORT_HOSTS, exportServer } from '../src/export/index.ts';
import { findEntry, resolveEntry } from '../src/index.ts';
import { readPasted } from '../src/paste/index.ts';
import { readConfig } from '../src/read-config.ts';
import { temporaryMachine } from './temporary-machine.ts';

const SECRET = 'k-123456';
const URL = 'https://x.example/mcp';
const command = (program, args, more) => ({ target: { type: 'command', command: program, args, ...more } });
const remote = (more) => ({ name: 'notes', target: { type: 'url', url: URL, transport: 'http', ...more } });
const entryOf = ({ snippet, name }) => Object.values(JSON.parse(snippet)).at(-1)[name];

const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...'\'"\\ \n\t$`{}#=-é') }));
const values = (keys) => fc.dictionary(fc.constantFrom(...keys), text, { noNullPrototype: true });
const targets = fc.oneof(
  fc.record({
    type: fc.constant('command'),
    command: fc.constantFrom('/opt/my apps/серв', '/bin/it'),
    args: fc.array(text.map((arg) => arg.replace(/[./]/g, '').replace(/^(?:\\+|~)$/, ''))),
    env: values(['A', 'b_c']).map((env) => ({ ...env, API_KEY: SECRET })),
  }),
  fc.record({
    type: fc.constant('url'),
    url: fc.constantFrom(URL, 'http://localhost:1/a%20b/?x=1&y=2'),
    transport: fc.constantFrom('http', 'sse'),
    headers: values(['X-A', 'X-B']).map((headers) => ({ ...headers, Authorization: `Bearer ${SECRET}` })),
  }),
);

test.each(EXPORT_HOSTS.map((host) => [host.id, host]))(
  'what is exported to %s reads back as the same server',
  async (to, host) => {
    const machine = temporaryMachine({}, { API_KEY: SECRET, NOTES_TOKEN: SECRET });
    const origin = { host: to, file: '', scope: 'user', project: machine.folder };
    let compared = 0;
    const property = fc.asyncProperty(targets, async (target) => {
      const exported = await exportServer({ name: 'notes', target }, { to, machine });
      expect(JSON.stringify(exported)).not.toContain(SECRET);
      if (exported.losses.length > 0) return;
      const filled = exported.snippet.replace(/<(?:API_KEY|NOTES_TOKEN)>/g, SECRET);
      const [entry] = readConfig(await parseDocument(filled, host.syntax === 'toml'), origin, {}, machine).entries;
      expect(entry.problems.filter(({ skipped }) => skipped)).toEqual([]);
      const { cwd, transport, ...back } = (await resolveEntry(entry, { machine, askInput: () => SECRET })).target;
      delete back.env?.CLAUDE_PROJECT_DIR;
      // A host that names no transport tries both.
      expect({ ...back, transport: transport ?? target.transport }).toEqual(target);
      compared++;
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
    expect(compared).toBeGreaterThan(50);
  },
);

test.skipIf(process.platform === 'win32')('a shell reads the command line back word for word', async () => {
  const args = ["it's", '$(date)', '"a b"', '', '\\', '*'];
  const { command: line } = await exportServer(
    { name: 'a', ...command('/bin/it', args, { env: { API_KEY: SECRET } }) },
    { to: 'claude-code', machine: temporaryMachine() },
  );
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' }).split('\n');
  expect(words).toEqual([
    'claude',
    'mcp',
    'add',
    '--env',
    `API_KEY=\${API_KEY}`,
    '--transport',
    'stdio',
    'a',
    '--',
    '/bin/it',
    ...args,
    '',
  ]);
});

test.each(['claude-code', 'codex', 'gemini', 'vscode'])("%s's command can be pasted back", async (to) => {
  const machine = temporaryMachine({}, { NOTES_TOKEN: SECRET });
  const server = remote({ headers: { Authorization: `Bearer ${SECRET}` } });
  const [entry] = await readPasted((await exportServer(server, { to, machine })).command, machine);
  expect(await resolveEntry(entry, { machine, askInput: () => SECRET })).toMatchObject({
    name: 'notes',
    target: { url: URL, headers: server.target.headers },
  });
});

test("Cursor's link holds the bare entry", async () => {
  const exported = await exportServer(
    { name: 'a b', ...command('/bin/it', ['мир>>>']) },
    { to: 'cursor', machine: temporaryMachine() },
  );
  const query = new URLSearchParams(exported.link.split('?')[1]);
  expect([query.get('name'), JSON.parse(Buffer.from(query.get('config'), 'base64'))]).toEqual([
    'a b',
    entryOf(exported),
  ]);
});

test('paths become absolute, and words that only look like one do not', async () => {
  const machine = temporaryMachine({ 'weather/index.js': '', 'test/x': '', 'c.json': '' });
  const exported = await exportServer(command('node', ['weather/index.js', 'test', '--config=c.json', 'a/b']), {
    to: 'cursor',
    machine,
  });
  const at = (path) => join(machine.folder, path);
  expect([exported.name, entryOf(exported).args]).toEqual([
    'weather',
    [at('weather/index.js'), 'test', `--config=${at('c.json')}`, 'a/b'],
  ]);
});

test.skipIf(process.platform === 'win32')(
  'a program that the host would not find gets its full path, and its folder is kept or missed',
  async () => {
    const machine = temporaryMachine();
    const uv = machine.write('~/bin/uv', '');
    chmodSync(uv, 0o755);
    machine.env.PATH = dirname(uv);
    const desktop = await exportServer(command('uv', ['run', 'notes']), { to: 'claude-desktop', machine });
    expect(entryOf(desktop)).toEqual({ command: uv, args: ['--directory', machine.folder, 'run', 'notes'] });
    const { losses } = await exportServer(command('python', ['-m', 'notes']), { to: 'cursor', machine });
    expect(losses).toEqual([expect.stringContaining('The folder')]);
    expect(entryOf(await exportServer(command('uv', ['run', 'notes']), { to: 'cline', machine }))).toMatchObject({
      command: 'uv',
      cwd: machine.folder,
    });
  },
);

test("an entry's references are translated, and what is lost is listed", async () => {
  const notes = {
    command: 'x',
    env: { A: `\${PLAIN}`, B: `\${LEVEL:-info}`, C: `\${C_TOKEN:-${SECRET}}` },
    timeout: 5000,
    alwaysLoad: true,
  };
  const machine = temporaryMachine({ '.mcp.json': { mcpServers: { notes } } }, { PLAIN: 'resolved' });
  const exported = await exportServer(await findEntry({ name: 'notes', machine }), { to: 'cursor', machine });
  expect(entryOf(exported).env).toEqual({ A: `\${env:PLAIN}`, B: `\${env:LEVEL}`, C: `\${env:C_TOKEN}` });
  expect(exported.losses).toEqual([
    'The default of C_TOKEN, which is a secret.',
    'The default of LEVEL.',
    'The timeout.',
    '"alwaysLoad".',
  ]);
  expect(exported.steps).toEqual(['Set PLAIN, LEVEL, C_TOKEN in the environment that Cursor starts in.']);
});

test('a URL is bridged for a host whose file takes none, and a socket is refused', async () => {
  const machine = temporaryMachine();
  const exported = await exportServer(remote({ headers: { Authorization: `Bearer ${SECRET}` } }), {
    to: 'claude-desktop',
    machine,
  });
  expect(entryOf(exported)).toEqual({
    command: 'npx',
    args: ['-y', 'mcp-remote', URL, '--header', `Authorization:\${AUTHORIZATION_HEADER}`],
    env: { AUTHORIZATION_HEADER: 'Bearer <NOTES_TOKEN>' },
  });
  await expect(exportServer(remote({ url: 'tcp://localhost:1' }), { to: 'cursor', machine })).rejects.toThrow(
    "Cursor can't connect over a raw socket",
  );
  await expect(exportServer(remote(), { to: 'curser', machine })).rejects.toThrow('Did you mean cursor?');
});

test('the tap goes between the host and the server', async () => {
  const options = {
    to: 'cursor',
    machine: temporaryMachine(),
    tap: { command: ['/bin/node', '/my apps/cli.cjs'], port: 6280 },
  };
  expect(entryOf(await exportServer(command('x', ['--flag']), options))).toMatchObject({
    command: '/bin/node',
    args: ['/my apps/cli.cjs', 'tap', '--', 'x', '--flag'],
  });
  const exported = await exportServer(remote({ url: `${URL}?token=${SECRET}` }), options);
  expect(entryOf(exported).url).toBe(`http://127.0.0.1:6280/mcp?token=\${env:NOTES_TOKEN}`);
  expect(splitCommandLine(exported.steps[0].split(': ')[1])).toEqual([
    ...options.tap.command,
    'tap',
    URL,
    '--listen',
    '6280',
  ]);
});
