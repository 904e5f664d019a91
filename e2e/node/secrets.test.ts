import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';
import { MODEL_KEY, scriptedModel } from '../support/scripted-model.ts';

const [command, ...args] = server('chat');
const saved = async (api, url) => (await fetch(new URL(await api.ask('recordings/save'), url))).text();

test("the chat's key is in no log, and in nothing saved, whoever says it", async ({ sandbox }) => {
  const replies = [
    { text: `${'.'.repeat(185)} ${MODEL_KEY}`, calls: [['echo', `{"n":"${MODEL_KEY}"}`]] },
    { calls: [['environment', '{}']] },
    { text: 'Done.' },
  ];
  const { env } = await scriptedModel(sandbox, replies);
  const { url } = await sandbox.inspector(['--model', 'openai/scripted', '-e', 'OPENAI_API_KEY', command, ...args], {
    env,
  });
  const api = await pageApi(url);
  const chat = () => api.ask('chat/state', { limit: 100 });
  await api.ask('chat/send', { system: '', withheldTools: [], message: { text: MODEL_KEY, attachments: [] } });
  for (const tool of ['echo', 'environment']) {
    await expect.poll(async () => (await chat()).awaiting?.name, PATIENT).toBe(tool);
    await api.ask('chat/decide', { ticket: (await chat()).awaiting.ticket, decision: { approved: true } });
  }
  await expect.poll(async () => (await chat()).isRunning, PATIENT).toBe(false);

  // The server's own reply shows what reached it.
  expect((await api.lastRun('echo')).reply).toContain('***');
  await expect
    .poll(async () => JSON.stringify(await api.ask('check/state', { groups: 50 })), PATIENT)
    .toContain('secret-echoed');
  const files = (await saved(api, url)) + readFileSync((await api.state()).logPath, 'utf8');
  expect(files).toContain('Done.');
  expect(files).not.toContain(MODEL_KEY.slice(0, 12));
});

test('a key that the server has by itself stays out of a recording', async ({ sandbox }) => {
  const [file, script] = [join(sandbox.folder, 'out.jsonl'), join(sandbox.folder, 'own-key.cjs')];
  writeFileSync(script, `console.error('my key is ${MODEL_KEY}')`);
  const env = { ANTHROPIC_API_KEY: MODEL_KEY };
  await sandbox.run(['list', '--record', file, '--', command, '-r', script, ...args], { env });
  expect(readFileSync(file, 'utf8')).toContain('my key is ***');
});

test("a model's key that a host gives a tapped server is a secret like any other", async ({ sandbox }) => {
  const file = join(sandbox.folder, 'out.jsonl');
  const says = [command, '-p', '"my key is " + process.env.OPENAI_API_KEY'];
  await sandbox.run(['tap', '--record', file, '--', ...says], { env: { OPENAI_API_KEY: 'short-local-key' } });
  expect(readFileSync(file, 'utf8')).toMatch(/"OPENAI_API_KEY":"\*\*\*".*my key is \*\*\*/s);
});

test('a secret that was replaced while the session was open stays out of what is saved', async ({ sandbox }) => {
  const { url } = await sandbox.inspector(['-e', 'API_TOKEN=first-token-value', command, ...args]);
  const api = await pageApi(url);
  expect(await api.call('environment')).toContain('first-token-value');
  const target = { type: 'command', command, args, env: { API_TOKEN: 'second-token-value' } };
  await api.ask('sessions/connect', { server: { target } });
  expect(await api.call('environment')).toContain('second-token-value');
  expect(await saved(api, url)).not.toMatch(/(?:first|second)-token-value/);
});
