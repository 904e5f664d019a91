import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { httpMock } from '../support/http-mock.ts';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';
import { hostOf, logsIn } from '../support/taps.ts';

const KEY = 'sk-hush-0123456789';
const LEAKY = ['-e', `WEATHER_API_KEY=${KEY}`, '-e', 'DEBUG=1', '--', ...server('faulty')];
const SUITE = '{"version":1,"calls":[{"tool":"get_forecast"}]}';
const opened = async (sandbox, path) => pageApi((await sandbox.inspector(['open', path])).url);

async function saved(inspector) {
  const path = await (await pageApi(inspector.url)).ask('recordings/save');
  return (await fetch(new URL(path, inspector.url))).text();
}

test.for([
  [['list']],
  [['call', 'get_forecast']],
  [['read', 'weather://stations']],
  [['prompt', 'any']],
  [['check']],
  [['--cli', '--method', 'tools/list']],
  [['test', 'suite.json']],
])('%j --record writes all of the traffic, without the secret', async ([args], { sandbox }) => {
  const path = join(sandbox.folder, 'out.jsonl');
  writeFileSync(join(sandbox.folder, 'suite.json'), SUITE);
  await sandbox.run([...args, '--record', path, ...LEAKY]);
  const entries = entriesOf(path);
  expect(readFileSync(path, 'utf8')).not.toContain('hush');
  expect(entries[0].target.env).toEqual({ WEATHER_API_KEY: '***', DEBUG: '1' });
  expect(entries).toContainEqual(expect.objectContaining({ text: 'Starting with the key ***' }));
  expect(entries.at(-1).kind).toBe('end');
});

test('a header’s or a URL’s credential is removed wherever the server repeats it', async ({ sandbox }) => {
  const mock = httpMock(({ request, response, id, method }) => {
    const text = JSON.stringify([request.url, request.headers.authorization, btoa(KEY)]);
    response.setHeader('X-Seen', KEY);
    const reply = { jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }] } };
    return method === 'tools/call' && response.setHeader('Content-Type', 'application/json').end(JSON.stringify(reply));
  });
  const url = `${await sandbox.serve(createServer(mock))}/mcp?token=hush-in-the-query`;
  const options = ['--record', 'out.jsonl', '--header', `Authorization: Bearer ${KEY}`];
  expect((await sandbox.run(['call', 'hello', ...options, url])).stdout).toContain(KEY);
  const path = join(sandbox.folder, 'out.jsonl');
  expect(readFileSync(path, 'utf8')).not.toContain('hush');
  const { json } = entriesOf(path).find((entry) => entry.json?.result?.content);
  expect(JSON.parse(json.result.content[0].text)).toEqual(['/mcp?token=***', 'Bearer ***', '***']);
});

test('the page’s --record, its Save, and Save by a later inspector all leave the secret out', async ({ sandbox }) => {
  const first = await sandbox.inspector(['--record', 'out.jsonl', ...LEAKY]);
  await expect.poll((await pageApi(first.url)).state, PATIENT).toMatchObject({ phase: 'ready' });
  const whileOpen = await saved(first);
  await first.stop();
  const later = await saved(await sandbox.inspector(['open', logsIn(sandbox, 'inspector')[0]]));
  for (const text of [whileOpen, later, readFileSync(join(sandbox.folder, 'out.jsonl'), 'utf8')]) {
    expect(text).toContain('Starting with the key ***');
    expect(text).not.toContain('hush');
  }
  writeFileSync(join(sandbox.folder, 'saved.jsonl'), whileOpen);
  const api = await opened(sandbox, 'saved.jsonl');
  await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'recorded', name: 'weather', problems: [] });
});

test('kill -9 of the inspector leaves a log and a recording that open, and say so', async ({ sandbox }) => {
  const inspector = await sandbox.inspector(['--record', 'out.jsonl', ...server('sdk1')]);
  const live = await pageApi(inspector.url);
  await expect.poll(live.state, PATIENT).toMatchObject({ lists: { tools: {} } });
  await live.call('add', { a: 2, b: 3 });
  await live.state();
  await inspector.stop('SIGKILL');
  for (const path of [logsIn(sandbox, 'inspector')[0], 'out.jsonl']) {
    const api = await opened(sandbox, path);
    await expect
      .poll(api.state, PATIENT)
      .toMatchObject({ problems: [expect.stringContaining('inspector was killed')] });
    expect(await api.lastRun('add')).toMatchObject({ status: 'ok' });
  }
});

test('kill -9 of a tap in a flood leaves a log that opens, and says so', async ({ sandbox }) => {
  const host = await hostOf(sandbox, server('quirks'));
  const following = await opened(sandbox, logsIn(sandbox)[0]);
  host.call('floods', { count: 1e6 });
  await host.prints(/flood message 5000\./);
  await host.stop('SIGKILL');
  for (const api of [following, await opened(sandbox, logsIn(sandbox)[0])]) {
    const problems = [expect.stringMatching(/tap was killed|cut off in line/)];
    await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'recorded', problems });
    await expect.poll(async () => (await api.rows('"flood message"', 1)).matched, PATIENT).toBeGreaterThan(1000);
    await expect.poll(() => api.ask('taps/list'), PATIENT).toMatchObject([{ isLive: false }]);
  }
});

test('open starts nothing, and a file that claims to be a live tap is still a file', async ({ sandbox }) => {
  await sandbox.run(['tap', '--', process.execPath, '-e', 'fs.appendFileSync("starts", "x")']);
  const text = readFileSync(logsIn(sandbox)[0], 'utf8').replace(/"pid":\d+/, `"pid":${process.pid}`);
  writeFileSync(join(sandbox.folder, 'copy.jsonl'), text);
  const api = await opened(sandbox, 'copy.jsonl');
  await expect.poll(api.state, PATIENT).toMatchObject({ source: 'file', phase: 'recorded' });
  await expect(api.ask('session/restart')).rejects.toThrow('nothing can be sent');
  expect(readFileSync(join(sandbox.folder, 'starts'), 'utf8')).toBe('x');
});

test.for([
  ['missing.jsonl', /missing\.jsonl can't be read/],
  ['.', /can't be read/],
  ['newer.jsonl', /newer\.jsonl: .*version 2.*Upgrade/],
])('open %s ends with the cause, and serves no page', async ([file, cause], { sandbox }) => {
  writeFileSync(join(sandbox.folder, 'newer.jsonl'), '{"format":"mcp-inspector-log","version":2}\n');
  const stderr = expect.stringMatching(cause);
  expect(await sandbox.run(['open', file, '--no-open', '--port', '0'])).toMatchObject({ code: 1, stdout: '', stderr });
});

test.runIf(process.platform === 'linux')('a recording that can’t be written fails the command', async ({ sandbox }) => {
  const stderr = expect.stringMatching(/incomplete: ENOSPC/);
  expect(await sandbox.run(['list', '--record', '/dev/full', ...LEAKY])).toMatchObject({ code: 1, stderr });
});
