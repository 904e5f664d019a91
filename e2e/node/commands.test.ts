import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { CLI, DEMO, server } from '../support/processes.ts';

const QUIRKS = ['--', ...server('quirks')];

test('list shows signatures, templates as templates, and every page', async ({ sandbox }) => {
  const { stdout } = await sandbox.run(['list', '--', ...server('sdk2')]);
  expect(stdout).toContain('  add(a: integer, b: integer)\n    Add two integers.');
  expect(stdout).toContain('Templates 1\n  note://{code}');
  const paged = await sandbox.run(['list', 'tools', '--json', '--', ...server('lists', 'paged')]);
  expect(JSON.parse(paged.stdout).tools.map(({ name }) => name)).toEqual(['one', 'two', 'three']);
  expect(await sandbox.run(['list', 'tools', '--', ...server('lists', 'looping')])).toMatchObject({
    stdout: expect.stringContaining('again'),
    stderr: expect.stringContaining('cursor "same" twice'),
  });
});

test('a malformed list is shown whole', async ({ sandbox }) => {
  const { tools } = JSON.parse((await sandbox.run(['list', '--json', '--', ...server('lists', 'messy')])).stdout);
  expect([tools.length, tools[0].vendorField, tools[4]]).toEqual([6, 'kept', 42]);
  expect((await sandbox.run(['list', '--', ...server('lists', 'messy')])).stdout).toContain(
    'no name: {"description":"nameless"}',
  );
});

test('key=value follows the schema, and --args is sent unaltered', async ({ sandbox }) => {
  const received = async (args, options) =>
    /"arguments":(.*),"_meta"/.exec((await sandbox.run(['call', 'echo', ...args, ...QUIRKS], options)).stdout)[1];
  expect(await received(['text=90210', 'ids=[1,2]', 'n=9007199254740993'])).toBe(
    '{"text":"90210","ids":[1,2],"n":9007199254740993}',
  );
  expect(await received(['text={"a":1}'])).toBe('{"text":"{\\"a\\":1}"}');
  const exact = '{"n":1.0,"2":"x","n":"twice"}';
  writeFileSync(join(sandbox.folder, 'args.json'), `\uFEFF${exact.replaceAll(',', ',\r\n  ')}\r\n`);
  expect([
    await received(['--args', exact]),
    await received(['--args', '@args.json']),
    await received(['--args', '@-'], { input: exact }),
  ]).toEqual([exact, exact, exact]);
});

test('--json is the bare result with its digits, and nothing else is on stdout', async ({ sandbox }) => {
  const { stdout } = await sandbox.run(['call', 'digits', '--json', ...QUIRKS]);
  expect(stdout.replace(/\s/g, '')).toBe(
    '{"content":[],"structuredContent":{"big":9007199254740993,"one":1.0},"extra":"kept"}',
  );
  const noisy = await sandbox.run(['call', 'prints', '--json', ...QUIRKS]);
  expect([JSON.parse(noisy.stdout).content[0].text, noisy.stderr]).toEqual([
    'done anyway',
    expect.stringContaining('debugging on stdout'),
  ]);
});

test('read and prompt print for people', async ({ sandbox }) => {
  expect((await sandbox.run(['read', 'plant://fern', '--', ...DEMO])).stdout).toMatch(/^# Boston fern/);
  expect((await sandbox.run(['prompt', 'greet', 'name=42', '--', ...server('sdk1')])).stdout).toBe(
    'user\n  Hello 42\n',
  );
});

test.for([
  [['call', 'fails', ...QUIRKS], 5, 'The tool fails reported an error'],
  [['call', 'refuses', ...QUIRKS], 5, 'error -32603: handler blew up'],
  [['call', 'ecko', ...QUIRKS], 5, 'Did you mean echo?'],
  [['call', 'echo', 'txet=a', ...QUIRKS], 1, 'Did you mean text?'],
  [['call', 'echo', 'ids={oops', ...QUIRKS], 1, 'ids'],
  [['call', 'echo', '--args', '{oops', ...QUIRKS], 1, 'line 1, column 2'],
  [['call', 'echo', '--jsno', ...QUIRKS], 1, 'Did you mean --json?'],
  [['call', 'echo', 'node', 'server.js'], 1, 'put "--" before it'],
  [['call', 'echo'], 1, 'Name the server'],
  [['list', 'tols', ...QUIRKS], 1, 'Did you mean tools?'],
  [['lsit', ...QUIRKS], 1, 'Did you mean list?'],
  [['call', 'glues', ...QUIRKS], 0, 'real hosts lose the reply'],
  [
    ['call', 'crashes', ...QUIRKS],
    14,
    /first line of stderr\n {4}second, indented[\s\S]*during tools\/call crashes.*code 3/,
  ],
  [
    ['call', 'sleeps', '--timeout', '0.2', '--connect-timeout', '0', ...QUIRKS],
    1,
    'no reply and no progress for 0.2 s',
  ],
  [['list', '--record', '.', ...QUIRKS], 1, "Can't record to ."],
])('%j exits %i and says why', async ([args, expected, words], { sandbox }) => {
  const { code, stderr } = await sandbox.run(args);
  expect([code, stderr]).toEqual([
    expected,
    typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words),
  ]);
});

test("a server's escapes never reach the terminal", async ({ sandbox }) => {
  for (const args of [['list'], ['call', 'hostile'], ['call', 'hostile', '--json']]) {
    const { stdout, stderr } = await sandbox.run([...args, ...QUIRKS]);
    expect(stdout).toContain('\\u001b[2J');
    expect([...(stdout + stderr)].filter((character) => character < ' ' && character !== '\n')).toEqual([]);
  }
});

test('all output reaches a slow reader, and one that leaves is no crash', async ({ sandbox }) => {
  const command = [process.execPath, CLI, 'call', 'huge', 'mb=11', ...QUIRKS];
  const slow = sandbox.start(command);
  slow.child.stdout.pause();
  await sleep(1500);
  slow.child.stdout.resume();
  expect((await slow.exited).stdout).toHaveLength(11_000_020);
  const leaving = sandbox.start(command);
  leaving.child.stdout.once('data', () => leaving.child.stdout.destroy());
  expect(await leaving.exited).toMatchObject({ code: 0, stderr: '' });
});

test.skipIf(process.platform === 'win32')('Ctrl-C tells the server, and exits 130', async ({ sandbox }) => {
  const { prints, stop } = sandbox.start([process.execPath, CLI, 'call', 'sleeps', ...QUIRKS]);
  await prints(/sleeping/);
  expect(await stop('SIGINT')).toMatchObject({ code: 130, stderr: expect.stringContaining('told to cancel') });
});

test.for([
  [['help'], 'Commands, each with its own --help'],
  [['help', 'call'], 'Usage: mcp-inspector call'],
  [['localhost:8000/mcp'], 'Did you mean http://localhost:8000/mcp?'],
  [['call', 'add', 'a=1', '127.0.0.1:8000/mcp'], 'Did you mean http://127.0.0.1:8000/mcp?'],
])('a newcomer’s %j gets an answer', async ([args, answer], { sandbox }) => {
  const { stdout, stderr } = await sandbox.run(args);
  expect(stdout + stderr).toContain(answer);
});

test('each call and read in the manual’s page on the command line succeeds', async ({ sandbox }) => {
  const page = readFileSync(new URL('../../docs/command-line.md', import.meta.url), 'utf8');
  const lines = [...page.matchAll(/^mcp-inspector (.*) -- mcp-inspector demo --serve/gm)];
  expect(lines.length).toBeGreaterThan(3);
  for (const [, line] of lines) {
    const words = line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
    expect(await sandbox.run([...words, '--', ...DEMO]), line).toMatchObject({ code: 0 });
  }
});

test('every command has help with examples', async ({ sandbox }) => {
  const { stdout } = await sandbox.run(['--help']);
  const names = [.../Commands.*\n([\s\S]*?)\n\n/.exec(stdout)[1].matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['list', 'call', 'read', 'prompt']));
  for (const name of names)
    expect(await sandbox.run([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Examples:\n  mcp-inspector ${name}`),
    });
});

describe('--cli', () => {
  const quirks = server('quirks');
  const whoami = ['--method', 'tools/call', '--tool-name', 'whoami'];

  test.for([
    [[...quirks, ...whoami], []],
    [[...whoami, '--tool-arg', 'a=1', 'b=2', ...quirks], []],
    [
      ['-e', 'A=1', ...quirks, '--flag', 'x', '--', ...whoami],
      ['--flag', 'x'],
    ],
    [
      [...quirks, ...whoami, '--', '--flag', 'x'],
      ['--flag', 'x'],
    ],
  ])('takes the order %#', async ([args, argv], { sandbox }) => {
    const { stdout } = await sandbox.run(['--cli', ...args]);
    expect(JSON.parse(JSON.parse(stdout).content[0].text).argv).toEqual(argv);
  });

  test('lets the last pair win, keeps dots, and writes one line or a file', async ({ sandbox }) => {
    const call = [
      '--cli',
      ...quirks,
      '--method',
      'tools/call',
      '--tool-name',
      'echo',
      '--tool-arg',
      'n=1',
      'a.b=x=y',
      '--tool-arg',
      'n=2',
      '--tool-metadata',
      'k=v',
    ];
    const { stdout } = await sandbox.run([...call, '--format', 'json']);
    expect(stdout).toMatch(/^\{"result":.*\}\n$/);
    expect(JSON.parse(stdout).result.content[0].text).toMatch(/"arguments":\{"n":2,"a.b":"x=y"\}.*"k":"v"/);
    expect((await sandbox.run([...call, '--output', 'out.json'])).stdout).toBe('');
    expect(JSON.parse(readFileSync(join(sandbox.folder, 'out.json'), 'utf8'))).toEqual(JSON.parse(stdout).result);
  });

  test.for([
    [[...quirks, '--method', 'tools/call', '--tool-name', 'fails'], 5, 'tool_is_error'],
    [[...quirks, '--method', 'tools/call', '--tool-name', 'nothing'], 5, 'tool_not_found'],
    [[...quirks, '--method', 'tools/list', '--app-info'], 1, 'usage'],
    [[...quirks, '--method', 'tools/call'], 1, 'usage'],
    [['no-such-program', '--method', 'tools/list'], 14, 'server_exited'],
    [[...server('lists', 'messy'), '--method', 'tools/list', '--strict'], 6, 'check_failed'],
  ])('ends failure %# with a line of JSON', async ([args, exit, code], { sandbox }) => {
    const ended = await sandbox.run(['--cli', ...args]);
    expect([ended.code, JSON.parse(ended.stderr.trim().split('\n').at(-1)).error.code]).toEqual([exit, code]);
  });
});
