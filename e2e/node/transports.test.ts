import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { event, httpMock, RESULTS } from '../support/http-mock.ts';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { freePort, reference, server } from '../support/processes.ts';

const EVENT_STREAM = { 'Content-Type': 'text/event-stream' };

async function targetOf(sandbox, name, mode) {
  if (mode === 'stdio' || mode === 'modern') return ['--', ...server(name, mode)];
  const socket = process.platform === 'win32' ? `\\\\.\\pipe\\${crypto.randomUUID()}` : join(sandbox.folder, 's.sock');
  return [(await sandbox.listening(server(name, mode, ...(mode === 'unix' ? [socket] : [])))).url];
}

describe.for([
  ['sdk1', 'stdio', 'stdio', '2025-11-25'],
  ['sdk1', 'http', 'http', '2025-11-25'],
  ['sdk1', 'json', 'http', '2025-11-25'],
  ['sdk1', 'sse', 'sse', '2025-11-25'],
  ['sdk2', 'stdio', 'stdio', '2026-07-28'],
  ['sdk2', 'modern', 'stdio', '2026-07-28'],
  ['sdk2', 'http', 'http', '2026-07-28'],
  ['sdk2', 'ws', 'ws', '2026-07-28'],
  ['sdk2', 'tcp', 'socket', '2026-07-28'],
  ['sdk2', 'unix', 'socket', '2026-07-28'],
])('%s as %s', ([name, mode, transport, revision]) => {
  test('is found, called, asked, followed and cancelled', async ({ sandbox }) => {
    const api = await pageApi((await sandbox.inspector(await targetOf(sandbox, name, mode))).url);
    const lists = { tools: { count: 5 }, templates: { count: 1 }, prompts: { count: 1 } };
    await expect.poll(api.state, PATIENT).toMatchObject({ name, phase: 'ready', transport, revision, lists });
    expect(await api.call('add', { a: 2, b: 3 })).toContain('sum 5');

    if (mode !== 'json') {
      const asking = api.call('ask');
      await expect.poll(async () => (await api.state()).questions, PATIENT).toHaveLength(1);
      const [question] = (await api.state()).questions;
      expect(question).toMatchObject({ kind: 'form', run: (await api.lastRun('ask')).seq });
      await api.ask('questions/answer', {
        question: question.id,
        answer: { action: 'accept', result: '{"action":"accept","content":{"name":"Fern"}}' },
      });
      expect(await asking).toContain('accept Fern');
      expect(await api.ask('runs/list', { method: 'tools/call', item: 'ask', limit: 9 })).toMatchObject({
        count: 1,
        runs: [{ status: 'ok' }],
      });
    }

    await api.call('grow');
    await expect.poll(async () => (await api.state()).lists.tools.count, PATIENT).toBe(6);

    const serverSays = async (words) =>
      (await api.rows(`"${words}" kind:stderr`)).matched > 0 || sandbox.children[0].output.stderr.includes(words);
    const waiting = api.call('wait');
    await expect.poll(() => serverSays('waiting'), PATIENT).toBe(true);
    await api.ask('runs/cancel', { run: (await api.lastRun('wait')).seq });
    await waiting;
    expect((await api.lastRun('wait')).status).toBe('cancelled');
    await expect.poll(() => serverSays('the wait was cancelled'), PATIENT).toBe(true);
    const closesTheStream = transport === 'http' && revision === '2026-07-28';
    expect((await api.rows('method:notifications/cancelled')).matched).toBe(closesTheStream ? 0 : 1);
    expect((await api.rows('status:error -kind:http')).rows).toEqual([]);
  });
});

test.for([
  ['streamableHttp', '/mcp'],
  ['sse', '/sse'],
])('the everything server over %s', async ([mode, path], { sandbox }) => {
  const port = await freePort();
  await sandbox.start(reference('everything', mode), { env: { PORT: port } }).prints(new RegExp(`port ${port}`));
  expect(await sandbox.run(['call', 'get-sum', 'a=2', 'b=3', `http://127.0.0.1:${port}${path}`])).toMatchObject({
    code: 0,
    stdout: 'The sum of 2 and 3 is 5.\n',
  });
});

test('a call of 2026-07-28 mirrors its method, name and marked argument, beside any number of own headers', async ({
  sandbox,
}) => {
  const { url } = await sandbox.listening(server('sdk2', 'http'));
  const own = ['X-One: 1', 'X-Two: a', 'X-Two: b', 'X-Api-Key: hunter2hunter2'].flatMap((header) => [
    '--header',
    header,
  ]);
  const { stdout } = await sandbox.run(['call', 'headers', 'zone=Zürich', ...own, '--record', 'r.jsonl', url]);
  expect(JSON.parse(stdout)).toMatchObject({
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': 'tools/call',
    'mcp-name': 'headers',
    'mcp-param-zone': '=?base64?WsO8cmljaA==?=',
    'x-one': '1',
    'x-two': 'a, b',
    'x-api-key': 'hunter2hunter2',
  });
  expect(JSON.stringify(entriesOf(join(sandbox.folder, 'r.jsonl')))).not.toContain('hunter2');
});

test('a session is named in every later request, with the revision, and deleted at the end', async ({ sandbox }) => {
  const mock = httpMock(
    ({ response, method }) => void (method === 'initialize' && response.setHeader('Mcp-Session-Id', 'abc')),
  );
  await sandbox.run(['call', 'hello', await sandbox.serve(createServer(mock))]);
  expect(
    mock.seen
      .slice(2)
      .map(({ verb, method, headers }) => [method ?? verb, headers['mcp-session-id'], headers['mcp-protocol-version']]),
  ).toEqual(
    ['notifications/initialized', 'tools/list', 'GET', 'tools/call', 'DELETE'].map((step) => [
      step,
      'abc',
      '2025-11-25',
    ]),
  );
});

test('a session that the server forgot is said to have ended, and the call goes to a new one', async ({ sandbox }) => {
  let known = 'first';
  const mock = httpMock(({ request, response, method }) => {
    if (method === 'initialize') response.setHeader('Mcp-Session-Id', known);
    return (request.headers['mcp-session-id'] ?? known) !== known && response.writeHead(404).end();
  });
  const api = await pageApi((await sandbox.inspector([await sandbox.serve(createServer(mock))])).url);
  await api.call('hello');
  known = 'second';
  expect(await api.call('hello')).toContain('hello from the mock');
  expect((await api.rows('"The session ended" kind:process')).matched).toBe(1);
  expect(
    mock.seen.filter(({ method }) => method === 'initialize').map(({ headers }) => headers['mcp-session-id']),
  ).toEqual([undefined, undefined]);
});

test('a server that comes back is connected to again', async ({ sandbox }) => {
  const port = String(await freePort());
  const api = await pageApi((await sandbox.inspector([`http://127.0.0.1:${port}/any/path`])).url);
  await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'failed', failure: { id: 'connection-refused' } });
  for (let life = 0; life < 2; life++) {
    const running = await sandbox.listening(server('sdk1', 'http', port));
    await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready' });
    expect(await api.call('add', { a: 1, b: 1 })).toContain('sum 2');
    await running.stop();
    await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'failed' });
  }
});

test('a broken stream is resumed from its last event', async ({ sandbox }) => {
  let callId = null;
  const mock = httpMock(({ request, response, id, method }) => {
    if (method === 'tools/call') callId = id;
    if (method === 'tools/call') return response.writeHead(200, EVENT_STREAM).end('id: e1\nretry: 20\ndata:\n\n');
    return (
      request.headers['last-event-id'] === 'e1' &&
      response.writeHead(200, EVENT_STREAM).end(event({ id: callId, result: RESULTS['tools/call'] }, 'e2'))
    );
  });
  expect(await sandbox.run(['call', 'hello', await sandbox.serve(createServer(mock))])).toMatchObject({
    code: 0,
    stdout: 'hello from the mock\n',
  });
});

test.for([
  [
    'ends its stream',
    (response) => response.writeHead(200, EVENT_STREAM).end(': bye\n\n'),
    'The event stream ended with no reply',
    1,
  ],
  ['drops the connection', (response) => response.socket.destroy(), 'socket hang up', 4],
  [
    'answers 500',
    (response) => response.writeHead(500).end('database is down'),
    'HTTP 500 Internal Server Error: database is down',
    5,
  ],
  ['answers 429', (response) => response.writeHead(429).end(), 'HTTP 429', 11],
  [
    'redirects elsewhere',
    (response) => response.writeHead(307, { Location: 'http://localhost:1/mcp' }).end(),
    'another origin',
    1,
  ],
])('a call to a server that %s fails at once, and says so', async ([, answer, words, code], { sandbox }) => {
  const url = await sandbox.serve(
    createServer(httpMock(({ response, method }) => method === 'tools/call' && answer(response))),
  );
  expect(await sandbox.run(['call', 'hello', url])).toMatchObject({ code, stderr: expect.stringContaining(words) });
});

test('a redirect within the origin is followed', async ({ sandbox }) => {
  const mock = httpMock(
    ({ request, response }) => request.url === '/mcp' && response.writeHead(307, { Location: '/mcp/' }).end(),
  );
  expect((await sandbox.run(['call', 'hello', `${await sandbox.serve(createServer(mock))}/mcp`])).code).toBe(0);
});

test('a timeout names the open GET stream, which can be turned off', async ({ sandbox }) => {
  let isBusy = false;
  const mock = httpMock(({ request, response, method }) => {
    if (request.method !== 'GET') return isBusy && method === 'tools/call';
    isBusy = true;
    response.writeHead(200, EVENT_STREAM).write(':\n\n');
    return response.on('close', () => {
      isBusy = false;
    });
  });
  const api = await pageApi((await sandbox.inspector([await sandbox.serve(createServer(mock))])).url);
  await expect.poll(async () => (await api.rows('kind:http status:200 GET')).matched, PATIENT).toBe(1);
  await api.ask('session/configure', { settings: { timeoutMs: 300 } });
  await api.call('hello');
  expect(await api.lastRun('hello')).toMatchObject({
    status: 'timeout',
    cause: expect.stringContaining('Also open: the GET stream'),
  });
  await api.ask('session/configure', { settings: { listen: false, timeoutMs: null } });
  expect(await api.call('hello')).toContain('hello from the mock');
});

test.for([
  ['msg?s=1', 0, ''],
  ['/msg?s=1', 1, 'it should say /a/msg'],
  ['http://localhost:1/msg', 1, 'another origin'],
])('the SSE endpoint %s', async ([endpoint, code, words], { sandbox }) => {
  let stream = null;
  const mock = httpMock(({ request, response, id, method }) => {
    if (request.method === 'GET') stream = response.writeHead(200, EVENT_STREAM);
    if (request.method === 'GET') return stream.write(`event: endpoint\ndata: ${endpoint}\n\n`);
    if (request.url !== '/a/msg?s=1') return response.writeHead(404).end();
    if (id !== undefined) stream.write(event({ id, result: RESULTS[method] }));
    return response.writeHead(202).end();
  });
  const url = `${await sandbox.serve(createServer(mock))}/a/sse`;
  expect(await sandbox.run(['call', 'hello', url])).toMatchObject({ code, stderr: expect.stringContaining(words) });
});

test('HTTP_PROXY is used and shown, unless NO_PROXY names the host', async ({ sandbox }) => {
  const [direct, proxy] = [httpMock(), httpMock()];
  const [url, HTTP_PROXY] = [await sandbox.serve(createServer(direct)), await sandbox.serve(createServer(proxy))];
  await sandbox.run(['call', 'hello', '--record', 'r.jsonl', url], { env: { HTTP_PROXY } });
  expect([direct.seen.length, proxy.seen[0].url]).toEqual([0, `${url}/`]);
  expect(entriesOf(join(sandbox.folder, 'r.jsonl')).find(({ kind }) => kind === 'http-request').proxy).toBe(HTTP_PROXY);
  await sandbox.run(['call', 'hello', url], { env: { HTTP_PROXY, NO_PROXY: '127.0.0.1' } });
  expect(direct.seen).toHaveLength(proxy.seen.length);
});

test('a password with a bare % in a URL is sent as it is written', async ({ sandbox }) => {
  const handler = httpMock();
  const origin = await sandbox.serve(createServer(handler));
  const { code } = await sandbox.run(['list', origin.replace('://', '://me%40home:100%sure@')]);
  expect([code, handler.seen[0]?.headers.authorization]).toEqual([0, `Basic ${btoa('me@home:100%sure')}`]);
});

test('a timeout longer than a timer can be is no timeout at once', async ({ sandbox }) => {
  const { url } = await sandbox.listening(server('sdk1', 'sse'));
  expect(await sandbox.run(['list', '--timeout', '9999999', '--transport', 'sse', url])).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('a request that fails before it is sent ends at once, with the cause', async ({ sandbox }) => {
  const url = `https://127.0.0.1:${await freePort()}/mcp`;
  const { stderr } = await sandbox.run(['list', '--timeout', '0', '--ca-file', 'absent.pem', url]);
  expect(stderr).toContain("The CA file can't be read");
});
