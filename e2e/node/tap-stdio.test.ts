import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT } from '../support/page-api.ts';
import { isAlive, server } from '../support/processes.ts';
import { hostOf, logsIn, tapped } from '../support/taps.ts';

const node = (source, ...args) => [process.execPath, '-e', source, ...args];
const ECHO = node('process.stdin.pipe(process.stdout)');
const run = (sandbox, command, options) => sandbox.run(command.slice(2), options);
const logged = (sandbox) => entriesOf(logsIn(sandbox).at(-1));

test('any bytes in any chunks pass unchanged on all three streams, and the log holds them all', async ({ sandbox }) => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    fc.constantFrom('\n', '\r\n', '\uFEFF', '\0', '{"jsonrpc":"2.0","id":1.0}\n', 'é😀'.repeat(30_000)),
    fc.string({ unit: 'binary' }),
  );
  const cuts = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 60, size: 'max' }), cuts, async (pieces, places) => {
    const sent = Buffer.concat(pieces.map((each) => Buffer.from(each)));
    const [command, ...args] = tapped(node('process.stdin.pipe(process.stdout); process.stdin.pipe(process.stderr)'));
    const tap = spawn(command, args, { env: sandbox.env() });
    const received = Promise.all([buffer(tap.stdout), buffer(tap.stderr)]);
    const logs = logsIn(sandbox).length;
    await expect.poll(() => logsIn(sandbox).length, { ...PATIENT, interval: 10 }).toBeGreaterThan(logs);
    let start = 0;
    for (const end of places.map((place) => place % (sent.length + 1)).sort((a, b) => a - b)) {
      tap.stdin.write(sent.subarray(start, end));
      start = end;
      await sleep(1);
    }
    tap.stdin.end(sent.subarray(start));
    const streams = await received;
    const entries = logged(sandbox);
    const inLog = ['out', 'in', 'stderr'].map((channel) =>
      Buffer.concat(
        entries
          .filter(({ dir, kind }) => (dir ?? kind) === channel)
          .flatMap(({ text, base64, unterminated }) => [
            base64 ? Buffer.from(base64, 'base64') : Buffer.from(text),
            Buffer.from(unterminated ? '' : '\n'),
          ]),
      ),
    );
    expect([...streams, ...inLog].map((bytes) => bytes.equals(sent))).toEqual(Array(5).fill(true));
  });
  await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
});

test('the server gets the same arguments, folder and environment, and its exit code is the tap’s', async ({
  sandbox,
}) => {
  const source = `console.log(JSON.stringify([process.argv, process.cwd(), Object.entries(process.env).sort()]));
    console.error('bye'); process.exitCode = 3`;
  writeFileSync(join(sandbox.folder, 'server.js'), source);
  const command = [process.execPath, 'server.js', '--record', 'two words', '', '--', '$HOME'];
  const env = { API_KEY: 'sk-0123456789', EMPTY: '' };
  const direct = await sandbox.start(command, { env }).exited;
  expect(direct).toMatchObject({ code: 3, stderr: 'bye\n' });
  for (const options of [[], ['--record', 'tap.jsonl']])
    expect(await sandbox.start(tapped(command, ...options), { env }).exited).toEqual(direct);
  expect(logged(sandbox).at(-1)).toMatchObject({ kind: 'end', by: 'server', exitCode: 3 });
});

test('all that a server writes before it exits reaches a host that is slow to read', async ({ sandbox }) => {
  const tap = sandbox.start(tapped(node('console.log("x".repeat(400_000))')));
  tap.child.stdout.pause();
  await sleep(1500);
  tap.child.stdout.resume();
  expect((await tap.exited).stdout).toHaveLength(400_001);
  expect(logged(sandbox).map(({ kind }) => kind)).toEqual(['start', 'message', 'end']);
});

test('a reply with no newline, at which the host hangs, shows while it hangs', async ({ sandbox }) => {
  const tap = sandbox.start(tapped(ECHO));
  tap.child.stdin.write('{"jsonrpc":"2.0"}');
  await tap.prints(/jsonrpc/);
  await expect
    .poll(() => logged(sandbox).map(({ text }) => text), PATIENT)
    .toContainEqual(expect.stringMatching(/^The server wrote 17 bytes with no newline.*\{"jsonrpc":"2.0"\}$/));
});

test('a command that is not there ends as in a shell, with the cause on stderr and in the log', async ({ sandbox }) => {
  const message = expect.stringContaining('"no-such-program" was not found');
  expect(await run(sandbox, tapped(['no-such-program']))).toMatchObject({ code: 127, stdout: '', stderr: message });
  expect(logged(sandbox).at(-1)).toMatchObject({ kind: 'end', error: { code: 'ENOENT', message } });
});

test.for([[[]], [['node', 'server.js']], [['--']], [['http://localhost:1/mcp']], [['--listen', '1', '--', 'node']]])(
  'tap %j says what it takes',
  async ([args], { sandbox }) => {
    const refused = { code: 1, stdout: '', stderr: expect.stringContaining('--listen PORT') };
    expect(await sandbox.run(['tap', ...args])).toMatchObject(refused);
  },
);

describe.skipIf(process.platform === 'win32')('signals', () => {
  test('each reaches the server, which decides what follows', async ({ sandbox }) => {
    const signals = ['SIGINT', 'SIGHUP', 'SIGUSR1', 'SIGUSR2', 'SIGQUIT'];
    const source = `for (const name of process.argv.slice(1)) process.on(name, () => console.log(name));
      process.on('SIGTERM', () => process.exit(7)); process.stdin.resume(); console.log('up')`;
    const tap = sandbox.start(tapped(node(source, ...signals)));
    await tap.prints(/up/);
    for (const signal of signals) {
      tap.child.kill(signal);
      await tap.prints(new RegExp(signal));
    }
    expect(await tap.stop()).toMatchObject({ code: 7, stdout: `up\n${signals.join('\n')}\n`, stderr: '' });
  });

  test.for(['SIGTERM', 'SIGKILL'])('a server that dies of %s takes the tap with it', async (signal, { sandbox }) => {
    const tap = sandbox.start(tapped(node(`process.kill(process.pid, '${signal}')`)));
    expect(await tap.exited).toMatchObject({ code: null, signal });
    expect(logged(sandbox).at(-1)).toMatchObject({ kind: 'end', by: 'server', signal });
  });

  test('after kill -9 of the tap, the server sees the end of its input', async ({ sandbox }) => {
    const host = await hostOf(sandbox, server('sdk1'));
    const { pid } = logged(sandbox)[0].process;
    await host.stop('SIGKILL');
    await expect.poll(() => isAlive(pid), PATIENT).toBe(false);
  });
});

describe('when recording fails, the traffic goes on', () => {
  const input = `${'x'.repeat(99)}\n`.repeat(10_000);
  const expectPassed = ({ code, stdout, stderr }, cause) => {
    expect([code, stdout === input]).toEqual([0, true]);
    expect(stderr).toMatch(new RegExp(`^mcp-inspector tap: .*${cause}.*The traffic goes on.*\n$`));
  };

  test.runIf(process.platform === 'linux')('on a full disk', async ({ sandbox }) => {
    expectPassed(await run(sandbox, tapped(ECHO, '--record', '/dev/full'), { input }), 'ENOSPC');
    expect(logged(sandbox)).toHaveLength(20_002);
  });

  test.skipIf(process.platform === 'win32')('when the log can grow no more half way', async ({ sandbox }) => {
    const tap = sandbox.start(['sh', '-c', 'ulimit -f 200; exec "$@"', 'sh', ...tapped(ECHO)]);
    tap.child.stdin.end(input);
    expectPassed(await tap.exited, 'EFBIG');
  });

  test('when the state folder can’t be made', async ({ sandbox }) => {
    writeFileSync(sandbox.stateFolder, '');
    expectPassed(await run(sandbox, tapped(ECHO), { input }), 'ENOTDIR');
  });
});

test('--record has none of the secrets that the host gave, and none of its other variables', async ({ sandbox }) => {
  const env = { API_KEY: 'sk-from-the-environment', UNMARKED: 'only-the-host-knows' };
  const source = 'console.log(process.argv.join(" ")); console.error(process.env.API_KEY)';
  const command = node(source, env.API_KEY, '--token', 'tok-from-a-flag');
  const { stdout } = await run(sandbox, tapped(command, '--record', 'tap.jsonl'), { env });
  expect(stdout).toContain('sk-from-the-environment --token tok-from-a-flag');
  const path = join(sandbox.folder, 'tap.jsonl');
  expect(readFileSync(path, 'utf8')).not.toMatch(/sk-from|tok-from|only-the-host/);
  expect(entriesOf(path)).toContainEqual(expect.objectContaining({ text: `${process.execPath} *** --token ***` }));
});
