import { createServer } from 'node:http';
import { expect } from 'vitest';
import { event, httpMock, RESULTS } from '../support/http-mock.ts';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

const connect = async (sandbox, target) => pageApi((await sandbox.inspector(target)).url);

test('a reply that trickles in byte by byte is read whole', async ({ sandbox }) => {
  expect(await sandbox.run(['call', 'trickle', '--', ...server('abusive')])).toMatchObject({
    code: 0,
    stdout: 'dripped é 🙂\n',
  });
});

test('a server that dies in mid-message leaves its half line in the log', async ({ sandbox }) => {
  const api = await connect(sandbox, server('abusive'));
  await api.call('die_midway');
  expect(await api.lastRun('die_midway')).toMatchObject({ status: 'crashed', cause: 'The server exited with code 9' });
  expect((await api.rows('kind:stray')).rows).toMatchObject([
    { preview: expect.stringMatching(/^\{"jsonrpc.*"text$/) },
  ]);
  expect(await api.call('echo')).toContain('still here');
});

test('a server that stops reading its stdin times out, and is restarted', async ({ sandbox }) => {
  const api = await connect(sandbox, ['--timeout', '1', '--connect-timeout', '0', ...server('abusive')]);
  await api.call('go_deaf');
  await api.call('go_deaf', { padding: 'x'.repeat(5e6) });
  expect(await api.lastRun('go_deaf')).toMatchObject({ status: 'timeout' });
  await api.ask('session/restart');
  expect(await api.call('echo')).toContain('still here');
});

test('a flood of questions leaves twenty open, and tells the server why it gets no more', async ({ sandbox }) => {
  const api = await connect(sandbox, server('abusive'));
  api.call('flood_questions').catch(() => {});
  await expect.poll(async () => (await api.rows('"questions already wait"', 1)).matched, PATIENT).toBeGreaterThan(0);
  expect((await api.state()).questions).toHaveLength(20);
});

const halfOf = (id) => event({ id, result: RESULTS['tools/call'] }).slice(0, 40);
const STREAM = { 'Content-Type': 'text/event-stream' };

test.for([
  [
    'drops a stream',
    'failed',
    (response, id) => response.writeHead(200, STREAM).write(halfOf(id), () => response.destroy()),
  ],
  ['ends a stream early', 'failed', (response, id) => response.writeHead(200, STREAM).end(halfOf(id))],
  [
    'drops a JSON body',
    'failed',
    (response) =>
      response.writeHead(200, { 'Content-Type': 'application/json' }).write('{"json', () => response.destroy()),
  ],
  ['stalls in a stream', 'timeout', (response, id) => response.writeHead(200, STREAM).write(halfOf(id))],
  ['stalls before its headers', 'timeout', () => {}],
])('an HTTP server that %s fails that call alone', async ([, status, misbehave], { sandbox }) => {
  let calls = 0;
  const mock = httpMock(
    ({ response, id, method }) =>
      method === 'tools/call' && ++calls === 1 && (misbehave(response, id) ?? true) !== null,
  );
  const api = await connect(sandbox, ['--timeout', '2', await sandbox.serve(createServer(mock))]);
  await api.call('hello');
  expect(await api.lastRun('hello')).toMatchObject({
    status,
    cause: expect.stringMatching(/reply/),
  });
  if (status === 'failed') expect((await api.rows('kind:note,stray')).rows[0].preview).toContain('{"json');
  expect(await api.call('hello')).toContain('hello from the mock');
});

test.for(
  [
    ['list'],
    ['list', '--json'],
    ['check'],
    ['check', '--format', 'junit'],
    ['check', '--format', 'sarif'],
    ['call', 'refuses'],
    ['call', 'dies'],
    ['call', 'misspelt'],
    ['read', 'any://thing'],
  ].map((words) => [words.join(' '), words]),
)('%s prints no control character of a server', async ([, words], { sandbox }) => {
  const { stdout, stderr } = await sandbox.run([...words, '--', ...server('markup')]);
  expect(stdout + stderr).toContain('pwned');
  expect(stdout + stderr).not.toMatch(/(?![\n\t])\p{Cc}/u);
  if (words.includes('junit')) expect(stdout).not.toMatch(/<img|<script|\]\]>/);
});
