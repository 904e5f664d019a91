import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

test('a sandbox is served once, under a loopback name, for as long as its session lasts', async ({ sandbox }) => {
  const api = await pageApi((await sandbox.inspector(server('apps'))).url);
  await api.call('plain');
  const { port, path } = (await api.ask('apps/open', { run: (await api.lastRun('plain')).seq })).sandbox;
  async function statusOf(path, host = `localhost:${port}`) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers: { host }, agent: false }), 'response');
    return response.resume().statusCode;
  }
  expect(await statusOf(path, 'rebound.example')).toBe(403);
  expect([await statusOf('/'), await statusOf('/api/status')]).toEqual([404, 404]);
  expect([await statusOf(path), await statusOf(path)]).toEqual([200, 404]);
  await api.ask('session/close');
  await expect(statusOf('/')).rejects.toThrow('ECONNREFUSED');
});
