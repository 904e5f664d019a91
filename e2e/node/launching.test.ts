import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { CLI, isAlive, server } from '../support/processes.ts';

const isWindows = process.platform === 'win32';
const whoami = async (api) => JSON.parse(JSON.parse(await api.call('whoami')).result.content[0].text);

test("everything from the command on is the server's, unchanged", async ({ sandbox }) => {
  const argv = ['--label', 'two words', '', 'D:\\srv\\new\\app.jar', '--port', '9', '--', '$HOME', '--cli'];
  const api = await pageApi((await sandbox.inspector(['--port', '0', ...server('quirks', ...argv)])).url);
  expect((await whoami(api)).argv).toEqual(argv);
});

test.runIf(isWindows)(
  'a .cmd file is found by PATHEXT, and a path with a space stays one argument',
  async ({ sandbox }) => {
    writeFileSync(
      join(sandbox.folder, 'run.cmd'),
      `@${server('quirks')
        .map((word) => `"${word}"`)
        .join(' ')} %*`,
    );
    expect(JSON.parse((await sandbox.run(['call', 'whoami', '--', '.\\run', 'D:\\My Files'])).stdout).argv).toEqual([
      'D:\\My Files',
    ]);
  },
);

test('a server gets what programs need and what it is given, and the rest is listed by name', async ({ sandbox }) => {
  mkdirSync(join(sandbox.folder, 'sub'));
  writeFileSync(join(sandbox.folder, '.env'), 'FROM_FILE=file\nBOTH=file\n');
  const env = { KEPT_BACK: 'hidden-value', PASSED: 'mine', MCP_INSPECTOR_API_TOKEN: 'fixed-token' };
  const given = [
    '-e',
    'PASSED',
    '-e',
    'BOTH=a=b',
    '-e',
    'API_KEY=dummy-secret',
    '-e',
    'PATH=./bin',
    '--env-file',
    '.env',
    '--cwd',
    'sub',
  ];
  const inspector = await sandbox.inspector([...given, ...server('quirks')], { env });
  const api = await pageApi(inspector.url);
  const start = (await api.ask('log/entry', { seq: 0 })).events[0];
  expect(start.process).toMatchObject({
    executable: process.execPath,
    withheld: expect.arrayContaining(['KEPT_BACK']),
  });
  expect(JSON.stringify([start, await api.state(), inspector.output])).not.toMatch(/hidden-value|dummy-secret/);
  const seen = await whoami(api);
  expect(seen).toMatchObject({
    cwd: join(sandbox.folder, 'sub'),
    env: { PASSED: 'mine', BOTH: 'a=b', FROM_FILE: 'file', PATH: './bin', HOME: sandbox.folder },
  });
  expect(seen.env).not.toHaveProperty('KEPT_BACK');

  const inherited = JSON.parse(
    (await sandbox.run(['call', 'whoami', '--inherit-env', '--', ...server('quirks')], { env })).stdout,
  ).env;
  expect([inherited.KEPT_BACK, inherited.MCP_INSPECTOR_API_TOKEN]).toEqual(['hidden-value', undefined]);
});

test.skipIf(isWindows).for(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s leaves no process behind, behind a shell and after a restart',
  async (signal, { sandbox }) => {
    const inspector = await sandbox.inspector(['sh', '-c', '"$0" "$1"; true', ...server('stubborn')]);
    const api = await pageApi(inspector.url);
    await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready' });
    await api.ask('session/restart');
    expect((await api.rows('"ignoring SIGTERM"')).matched).toBeGreaterThan(0);
    const pids = readFileSync(join(sandbox.folder, 'pids.txt'), 'utf8').trim().split('\n').map(Number);
    expect(pids.filter(isAlive)).toEqual(pids.slice(pids.length / 2));
    await inspector.stop(signal);
    await expect.poll(() => pids.filter(isAlive), PATIENT).toEqual([]);
  },
);

test('a busy default port gives way to the next, and a pinned one is an error', async ({ sandbox }) => {
  const portOf = async () =>
    Number((await sandbox.start([process.execPath, CLI, '--no-open']).prints(/127\.0\.0\.1:(\d+)\/#token=/))[1]);
  const [first, second] = [await portOf(), await portOf()];
  expect(first).toBeGreaterThanOrEqual(6274);
  expect(second).toBeGreaterThan(first);
  const { port } = new URL(await sandbox.serve(createServer()));
  expect(await sandbox.run(['--no-open', '--port', port, ...server('quirks')])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test('connecting to an open server again keeps its one process', async ({ sandbox }) => {
  const [command, ...args] = server('quirks');
  const api = await pageApi((await sandbox.inspector([command, ...args])).url);
  const { pid } = await whoami(api);
  expect(await api.ask('sessions/connect', { server: { target: { type: 'command', command, args } } })).toBe(
    (await api.state()).id,
  );
  expect((await whoami(api)).pid).toBe(pid);
});
