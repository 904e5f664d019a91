import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { CLI, server } from '../support/processes.ts';

const problemsOf = async (api) => (await api.state()).problems.join('\n');

async function expectToWork(api) {
  expect(await api.call('floods', { count: 5000 })).toContain('flood over');
  await expect.poll(async () => (await api.rows('"flood message"', 1)).matched, PATIENT).toBe(5000);
  await api.ask('drafts/write', { key: 'typed', draft: 'x'.repeat(200_000) });
  expect((await api.ask('drafts/read')).typed).toHaveLength(200_000);
}

test('a state folder that takes no files is reported, and the inspector works from memory', async ({ sandbox }) => {
  writeFileSync(sandbox.stateFolder, 'a file in its place');
  const api = await pageApi((await sandbox.inspector(server('quirks'))).url);
  await expectToWork(api);
  await expect
    .poll(() => problemsOf(api), PATIENT)
    .toMatch(/log can't be written.*MCP_INSPECTOR_HOME.*\nDrafts and settings last only/);
  expect(await sandbox.run(['call', 'empty', '--', ...server('quirks')])).toMatchObject({ code: 0 });
  expect(readFileSync(sandbox.stateFolder, 'utf8')).toBe('a file in its place');
});

async function storeDraft(sandbox) {
  const inspector = await sandbox.inspector(server('quirks'));
  await (await pageApi(inspector.url)).ask('drafts/write', { key: 'old', draft: 'kept' });
  await inspector.stop();
  const folder = join(sandbox.stateFolder, 'drafts');
  return join(folder, readdirSync(folder)[0]);
}

test.skipIf(process.platform === 'win32')(
  'a disk that fills up loses nothing in view, and nothing stored',
  async ({ sandbox }) => {
    const file = await storeDraft(sandbox);
    const before = readFileSync(file, 'utf8');
    // A limit on the size of files fails a write half way, as a full disk does, once its signal is ignored.
    const command = [
      process.execPath,
      '--import',
      'data:text/javascript,process.on("SIGXFSZ", () => {})',
      CLI,
      '--no-open',
      '--port',
      '0',
      ...server('quirks'),
    ];
    const [url] = await sandbox
      .start(['sh', '-c', 'ulimit -f 100 && exec "$@"', 'sh', ...command])
      .prints(/http:\S+(?=\n)/);
    const api = await pageApi(url);
    await expectToWork(api);
    await expect.poll(() => problemsOf(api), PATIENT).toMatch(/log can't be written.*\nDrafts and settings last only/);
    expect(readFileSync(file, 'utf8')).toBe(before);
  },
);

test.for([
  ['cut off', '{"version":1,"data":{"dra', 'is damaged'],
  ['of the wrong shape', '{"version":1,"data":{"drafts":null,"settings":{"roots":7,"protocol":[]}}}', 'is damaged'],
  ['from a later release', '{"version":2,"data":{}}', 'Upgrade'],
])('a state file that is %s is reported, and left as it is', async ([, text, message], { sandbox }) => {
  const file = await storeDraft(sandbox);
  writeFileSync(file, text);
  const inspector = await sandbox.inspector(server('quirks'));
  const api = await pageApi(inspector.url);
  await expectToWork(api);
  expect(await problemsOf(api)).toContain(message);
  await inspector.stop();
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test.for(['{}', '[null]', '[{"key":"k","draft":{"target":{"type":"command","args":7}}}]'])(
  'a list of recent servers that is %s is reported by its name',
  async (data, { sandbox }) => {
    mkdirSync(sandbox.stateFolder);
    writeFileSync(join(sandbox.stateFolder, 'recent.json'), `{"version":1,"data":${data}}`);
    const api = await pageApi((await sandbox.inspector([])).url);
    expect((await api.ask('servers/list')).problems).toEqual([expect.stringMatching(/recent\.json is damaged/)]);
  },
);

test('an inspector writes a draft once, and so keeps what another has typed there since', async ({ sandbox }) => {
  const file = await storeDraft(sandbox);
  const stored = () => JSON.parse(readFileSync(file, 'utf8')).data.drafts;
  const open = async () => pageApi((await sandbox.inspector(server('quirks'))).url);
  const [first, second] = await Promise.all([open(), open()]);
  for (const [api, key, draft] of [
    [first, 'a', 'early'],
    [second, 'a', 'late'],
    [first, 'b', 'other'],
  ]) {
    await api.ask('drafts/write', { key, draft });
    await expect.poll(() => stored()[key], PATIENT).toBe(draft);
  }
  expect(stored()).toEqual({ old: 'kept', a: 'late', b: 'other' });
});
