import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { PATIENT, pageApi } from '../support/page-api.ts';
import { reference, server } from '../support/processes.ts';

async function connected(sandbox, command, settings) {
  const api = await pageApi((await sandbox.inspector(command)).url);
  await expect.poll(api.state, PATIENT).toMatchObject({ phase: 'ready', lists: { tools: {} } });
  if (settings) await api.ask('session/configure', { settings });
  return api;
}

test('progress extends the timeout, up to an overall limit', async ({ sandbox }) => {
  const api = await connected(sandbox, server('quirks'), { timeoutMs: 1500 });
  expect(await api.call('progresses', { steps: 12, ms: 200 })).toContain('made it');
  await api.ask('session/configure', { settings: { timeoutMs: 200 } });
  await api.call('sleeps');
  expect(await api.lastRun('sleeps')).toMatchObject({
    status: 'timeout',
    cause: 'tools/call got no reply and no progress for 0.2 s.',
  });
  await expect.poll(async () => (await api.rows('"told to cancel"')).matched, PATIENT).toBe(1);
});

test('the timeout waits for the user', async ({ sandbox }) => {
  const api = await connected(sandbox, server('sdk1'), { timeoutMs: 1500 });
  const asking = api.call('ask');
  await expect.poll(async () => (await api.state()).questions, PATIENT).toHaveLength(1);
  await new Promise((resume) => setTimeout(resume, 2000));
  await api.ask('questions/answer', { question: (await api.state()).questions[0].id, answer: { action: 'decline' } });
  expect(await asking).toContain('decline nobody');
});

test.for(['sdk1', 'sdk2'])('cancelling a call of %s withdraws its question', async (name, { sandbox }) => {
  const api = await connected(sandbox, server(name));
  const asking = api.call('ask');
  await expect.poll(async () => (await api.state()).questions, PATIENT).toHaveLength(1);
  await api.ask('runs/cancel', { run: (await api.lastRun('ask')).seq });
  await asking;
  expect([(await api.lastRun('ask')).status, (await api.state()).questions]).toEqual(['cancelled', []]);
});

test.for([
  [['asking_task', '--answer', '{"colour":"green"}'], 0, 'task got green'],
  [['failing_task'], 5, 'the task broke'],
  [['endless_rounds'], 1, 'more than 50 times'],
  [['form', '--answer', '{"colour":"red"}'], 0, 'got {"action":"accept","content":{"colour":"red"}} with opaque state'],
  [['form'], 0, 'declined, since there is no terminal'],
  [['roots'], 0, 'got {"roots":[]}'],
  [['sampling', '--answer', '"Sunny"'], 0, '"content":{"type":"text","text":"Sunny"}'],
])('call %j of a server with tasks and input rounds', async ([args, expected, words], { sandbox }) => {
  const { code, stdout, stderr } = await sandbox.run(['call', ...args, '--', ...server('tasks')]);
  expect([code, stdout + stderr]).toEqual([expected, expect.stringContaining(words)]);
});

test('a task shows its state, and is cancelled in its own way', async ({ sandbox }) => {
  const api = await connected(sandbox, server('tasks'));
  const running = api.call('endless_task');
  await expect
    .poll(() => api.lastRun('endless_task'), PATIENT)
    .toMatchObject({ status: 'pending', task: { id: 'task-1', message: 'still at it' } });
  await api.ask('runs/cancel', { run: (await api.lastRun('endless_task')).seq });
  await running;
  expect((await api.lastRun('endless_task')).status).toBe('cancelled');
  expect([
    (await api.rows('method:tasks/cancel status:ok')).matched,
    (await api.rows('method:notifications/cancelled')).matched,
  ]).toEqual([1, 0]);
});

test('a lesser client is shown what the server keeps from it, and roots follow their setting', async ({ sandbox }) => {
  const api = await connected(sandbox, reference('everything'));
  const tools = () => api.ask('catalog/read', { kind: 'tools' });
  await expect.poll(tools, PATIENT).toContain('trigger-sampling-request');
  await api.ask('session/configure', { settings: { roots: [{ uri: 'file:///some/folder' }] } });
  await expect.poll(() => api.call('get-roots-list'), PATIENT).toContain('file:///some/folder');
  await api.ask('session/configure', { settings: { withheldFeatures: ['sampling'], clientName: 'lesser' } });
  await expect.poll(tools, PATIENT).not.toContain('trigger-sampling-request');
  expect((await api.rows('method:initialize lesser')).matched).toBe(1);
});

test('a raw call that is sent twice with one id ends twice', async ({ sandbox }) => {
  const api = await pageApi((await sandbox.inspector(server('chat'))).url);
  const call = '{"jsonrpc":"2.0","id":"same","method":"tools/call","params":{"name":"fail"}}';
  await api.call('picture');
  await api.ask('raw/send', { text: `${call}\n${call}` });
  const statuses = async () => (await api.rows('name:fail')).rows.map(({ status }) => status);
  await expect.poll(statuses, PATIENT).toEqual(['tool-error', 'tool-error']);
});
