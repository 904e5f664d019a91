import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { startsOf } from '../support/editable-server.ts';
import { httpMock } from '../support/http-mock.ts';
import { entriesOf, test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

test.for([
  ['unknown', 1],
  ['invalid', 1],
  ['deaf', 1],
  ['silent', 1],
  ['exits', 2],
  ['exits-later', 2],
])(
  'a server that takes the probe as "%s" connects in %i start(s), one at a time, and the probe is folded away',
  async ([how, expected], { sandbox }) => {
    const api = await pageApi((await sandbox.inspector(server('eras', how, 'lock'))).url);
    await expect
      .poll(api.state, PATIENT)
      .toMatchObject({ phase: 'ready', revision: '2025-11-25', lists: { tools: { count: 1 } } });
    expect(startsOf(sandbox)).toBe(expected);
    const { rows } = await api.rows();
    expect(rows.map(({ title, kind, preview }) => (kind === 'stderr' ? preview : title)).sort()).toEqual([
      'initialize',
      'my own banner',
      'notifications/initialized',
      'started',
      'tools/list',
    ]);
    expect((await api.rows('kind:probe method:server/discover')).matched).toBe(1);
  },
);

test('a server that the probe ends is remembered, until it changes era', async ({ sandbox }) => {
  const revisionAs = async (how) =>
    (await sandbox.run(['list', '-e', `HOW=${how}`, '--', ...server('eras')])).stdout.split('\n')[0];
  expect([await revisionAs('exits'), startsOf(sandbox)]).toEqual(['eras 1.0.0 2025-11-25', 2]);
  expect([await revisionAs('exits'), startsOf(sandbox)]).toEqual(['eras 1.0.0 2025-11-25', 3]);
  expect(await revisionAs('nameless')).toBe('Unnamed server 2026-07-28');
});

test('a server of both eras that starts slowly is still found to be modern', async ({ sandbox }) => {
  const [node, script] = server('sdk2');
  const slowly = [node, '--import', 'data:text/javascript,await new Promise(go => setTimeout(go, 3300))', script];
  expect((await sandbox.run(['list', '--', ...slowly])).stdout).toMatch(/^sdk2 1.0.0 2026-07-28/);
});

test.for(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'])(
  '--protocol %s is spoken, with no probe',
  async (revision, { sandbox }) => {
    const { stdout } = await sandbox.run([
      'list',
      '--protocol',
      revision,
      '--record',
      'r.jsonl',
      '--',
      ...server('sdk2'),
    ]);
    expect(stdout).toMatch(new RegExp(`^sdk2 1.0.0 ${revision}`));
    expect(entriesOf(join(sandbox.folder, 'r.jsonl')).filter(({ probe }) => probe)).toEqual([]);
  },
);

test('a modern server that logs and has no name is sent nothing of the old era', async ({ sandbox }) => {
  expect(
    (await sandbox.run(['call', 'hello', '--record', 'r.jsonl', '--', ...server('eras', 'nameless')])).stdout,
  ).toBe('hello\n');
  const sent = entriesOf(join(sandbox.folder, 'r.jsonl')).filter(({ dir, probe }) => dir === 'out' && !probe);
  expect(sent.map(({ json }) => [json.method, json.params._meta['io.modelcontextprotocol/logLevel']])).toEqual([
    ['tools/list', 'debug'],
    ['tools/call', 'debug'],
  ]);
});

test.for([
  [['--', ...server('eras', 'future')], '2099-01-01'],
  [['--', ...server('eras', 'ancient')], '1999-01-01'],
  [['--protocol', '2025-06-18', '--', ...server('sdk2', 'modern')], '2026-07-28'],
])('no revision in common names the offer: %#', async ([args, offer], { sandbox }) => {
  expect(await sandbox.run(['list', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(new RegExp(`${offer}[\\s\\S]*no protocol revision in common`)),
  });
});

test.for([
  ['404', (response) => response.writeHead(404).end()],
  ['a text error', (response) => response.writeHead(400, { 'Content-Type': 'text/plain' }).end('no session')],
  ['an empty 200', (response) => response.writeHead(200).end()],
  [
    'an error with no id',
    (response) =>
      response
        .writeHead(400, { 'Content-Type': 'application/json' })
        .end('{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"No"}}'),
  ],
])('a probe that gets %s leads to initialize', async ([, answer], { sandbox }) => {
  const url = await sandbox.serve(
    createServer(httpMock(({ response, method }) => method === 'server/discover' && answer(response))),
  );
  expect(await sandbox.run(['call', 'hello', url])).toMatchObject({ code: 0, stderr: '' });
});

test('a restart cancels the standing subscription, so that the server need not fail it', async ({ sandbox }) => {
  const api = await pageApi((await sandbox.inspector(server('sdk2'))).url);
  const titles = async () => (await api.rows()).rows.map(({ title }) => title).join(' ');
  await expect.poll(titles, PATIENT).toContain('acknowledged');
  await api.ask('session/restart');
  await expect.poll(titles, PATIENT).toMatch(/notifications\/cancelled.* ended/);
  expect((await api.rows('status:error')).rows).toEqual([]);
});
