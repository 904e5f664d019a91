import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { saveServer, startsOf } from '../support/editable-server.ts';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';

async function watching(sandbox, options, flags = ['--watch']) {
  const api = await pageApi((await sandbox.inspector([...flags, ...saveServer(sandbox, options)])).url);
  await expect.poll(async () => (await api.ask('edits/state')).roots, PATIENT).not.toEqual([]);
  await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready' });
  return api;
}

async function expectToSettleAt(sandbox, starts) {
  await expect.poll(() => startsOf(sandbox), PATIENT).toBe(starts);
  await sleep(1000);
  expect(startsOf(sandbox)).toBe(starts);
}

test('a build of many files restarts once, and data and dependencies not at all', async ({ sandbox }) => {
  await watching(sandbox);
  mkdirSync(join(sandbox.folder, 'node_modules'));
  for (const file of ['data.json', 'node_modules/x.js']) writeFileSync(join(sandbox.folder, file), '1');
  await expectToSettleAt(sandbox, 1);
  for (let n = 0; n < 30; n++) writeFileSync(join(sandbox.folder, `part${n}.js`), '1');
  await expectToSettleAt(sandbox, 2);
});

test('a server that writes a source file as it starts causes no loop', async ({ sandbox }) => {
  const prelude = "writeFileSync('generated.js', String(Math.random()));";
  await watching(sandbox, { prelude });
  await expectToSettleAt(sandbox, 1);
  saveServer(sandbox, { prelude, answer: 'second' });
  await expectToSettleAt(sandbox, 2);
});

test('a call in flight finishes first', async ({ sandbox }) => {
  const api = await watching(sandbox);
  const running = api.call('slow');
  await expect.poll(() => api.lastRun('slow'), PATIENT).toBeDefined();
  saveServer(sandbox, { answer: 'second' });
  expect(await running).toContain('first slow');
  await expect.poll(() => api.call('look'), PATIENT).toContain('second look');
});

test('a glob replaces the guess, and a save by renaming counts each time', async ({ sandbox }) => {
  await watching(sandbox, {}, ['--watch-glob', '*.yaml']);
  saveServer(sandbox, { answer: 'second' });
  await expectToSettleAt(sandbox, 1);
  for (const starts of [2, 3, 4]) {
    writeFileSync(join(sandbox.folder, 'swap'), String(starts));
    renameSync(join(sandbox.folder, 'swap'), join(sandbox.folder, 'settings.yaml'));
    await expectToSettleAt(sandbox, starts);
  }
});
