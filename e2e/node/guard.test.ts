import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi, protocolsFor, tokenOf } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

async function get(url, path, headers = {}) {
  const [response] = await once(request(url, { path, headers }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function upgradeStatus(url, token, headers) {
  const socket = new WebSocket(new URL('api/socket', url.replace('http', 'ws')), token ? protocolsFor(token) : [], {
    headers,
  });
  return new Promise((resolve) =>
    socket
      .on('upgrade', () => resolve(101))
      .on('unexpected-response', (_, { statusCode }) => resolve(statusCode))
      .on('error', () => {}),
  );
}

test('the API wants the token, our own origin and our own host, over HTTP and WebSocket alike', async ({ sandbox }) => {
  const { url, output } = await sandbox.inspector([]);
  const [token, { origin, port }] = [tokenOf(url), new URL(url)];
  expect(output.stdout).toMatch(/^[^\n]* http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{32}\n$/);
  for (const [given, headers, refusal] of [
    [token, { Origin: origin }],
    [token, { Host: 'localhost:1', Origin: 'http://localhost:1' }],
    [undefined, {}, 401],
    ['wrong', {}, 401],
    [token, { Origin: 'http://other.example' }, 403],
    [token, { Origin: 'http://127.0.0.1:1' }, 403],
    [token, { Origin: 'null' }, 403],
    [token, { Host: `other.example:${port}` }, 403],
    [token, { Host: `other.example@127.0.0.1:${port}` }, 403],
  ]) {
    const authorization = given ? { Authorization: `Bearer ${given}` } : {};
    const statuses = [
      (await get(url, '/api/status', { ...headers, ...authorization })).status,
      await upgradeStatus(url, given, headers),
    ];
    expect([headers, statuses]).toEqual([headers, refusal ? [refusal, refusal] : [204, 101]]);
  }
  expect((await get(url, '/API/Status')).status).toBe(401);
  expect(tokenOf((await sandbox.inspector([])).url)).not.toBe(token);
});

test('the page is served with a strict policy, and with no token or cookie', async ({ sandbox }) => {
  const { url } = await sandbox.inspector([]);
  const { status, headers, body } = await get(url, '/');
  expect([status, headers['set-cookie'], body.includes(tokenOf(url))]).toEqual([200, undefined, false]);
  expect(headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect((await get(url, '/../cli.cjs')).status).not.toBe(200);
});

test('another name is refused with the flag that allows it, and allowing it keeps the defaults', async ({
  sandbox,
}) => {
  const forwarded = { Host: 'dev.example:8080', Origin: 'http://dev.example:8080' };
  expect(await get((await sandbox.inspector([])).url, '/', forwarded)).toMatchObject({
    status: 403,
    body: expect.stringContaining('--allow-origin http://dev.example:8080'),
  });
  const { url } = await sandbox.inspector(['--allow-origin', forwarded.Origin]);
  expect([await upgradeStatus(url, tokenOf(url), forwarded), await upgradeStatus(url, tokenOf(url), {})]).toEqual([
    101, 101,
  ]);
});

test.skipIf(process.platform === 'win32')('all that is stored is private to the user', async ({ sandbox }) => {
  const inspector = await sandbox.inspector(server('quirks'));
  await (await pageApi(inspector.url)).ask('drafts/write', { key: 'k', draft: 'typed' });
  await inspector.stop();
  const paths = readdirSync(sandbox.stateFolder, { recursive: true });
  expect(paths.filter((path) => /\.jsonl?$/.test(path))).toHaveLength(2);
  expect(['.', ...paths].filter((path) => statSync(join(sandbox.stateFolder, path)).mode & 0o077)).toEqual([]);
});

test('nonsense sent to the API gets errors, and the inspector goes on', async ({ sandbox }) => {
  const api = await pageApi((await sandbox.inspector(server('quirks'))).url);
  await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready' });
  const { id: session } = await api.state();
  const methods = [
    'watch',
    'unwatch',
    'log/rows',
    'log/entry',
    'log/text',
    'log/reply',
    'log/position',
    'runs/start',
    'runs/list',
    'runs/get',
    'runs/cancel',
    'runs/copy',
    'runs/request',
    'raw/draft',
    'catalog/read',
    'questions/answer',
    'drafts/write',
    'session/postMortem',
    'findings/about',
    'constructor',
  ];
  const keys = [
    'key',
    'query',
    'params',
    'seq',
    'run',
    'filter',
    'from',
    'offset',
    'limit',
    'kind',
    'method',
    'subject',
    'arguments',
    'as',
    'like',
  ];
  const params = fc.dictionary(
    fc.constantFrom(...keys),
    fc.oneof(fc.integer({ min: -2, max: 20 }), fc.constantFrom(...methods), fc.jsonValue({ maxDepth: 1 })),
  );
  for (const [method, given] of fc.sample(fc.tuple(fc.constantFrom(...methods), params), { seed: 1, numRuns: 600 })) {
    api.socket.send(JSON.stringify({ id: -1, method, params: { ...given, session } }));
  }
  for (const garbage of ['', '{', 'null', '[]', '{"method":"watch"}', Buffer.from([0xff, 0])]) api.socket.send(garbage);
  await expect(api.ask('no/such')).rejects.toThrow('no method "no/such"');
  expect(await api.call('echo', { text: 'still here' })).toContain('still here');
});
