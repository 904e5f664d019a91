import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';
import { MODEL_KEY, scriptedModel } from '../support/scripted-model.ts';

function chatOf(ui) {
  const box = ui.page.getByRole('textbox', { name: 'Message' });
  return {
    ...ui,
    box,
    conversation: ui.page.getByRole('region', { name: 'Conversation' }),
    async say(text) {
      await box.fill(text);
      await ui.button('Send').click();
    },
  };
}

async function chatWith(open, sandbox, replies, flags = []) {
  const model = await scriptedModel(sandbox, replies);
  const ui = chatOf(await open(['--model', 'anthropic/scripted', ...flags, ...server('chat')], { env: model.env }));
  await ui.tab('Chat').click();
  return { ...ui, model };
}

const resultsIn = ({ body }) =>
  body.messages.at(-1).content.map(({ content }) => content.map(({ text }) => text).join('|'));

test('every call waits: approve, edit, deny or always allow, across a reload', async ({ open, sandbox }) => {
  const calls = [1, 2, 3, 4, 5].map((n) => ['echo', `{"n":${n}}`]);
  const { page, say, button, field, conversation, model, expectAccessible, result } = await chatWith(open, sandbox, [
    { calls },
    { text: 'All **done**.' },
  ]);
  const approval = page.getByRole('region', { name: 'Approval' });
  await say('Count.');
  await expect(approval).toContainText('1');
  await page.reload();
  await button('Approve').click();
  await expect(conversation).toContainText('got {"n":1}');
  await expect(approval).toContainText('2');
  await button('Edit first').click();
  await field('n').fill('20');
  await expectAccessible();
  await button('Approve').click();
  await expect(approval).toContainText('3');
  await button('Deny').click();
  await expect(approval).toContainText('4');
  await button('Always allow this tool').click();
  await expect(conversation.locator('strong', { hasText: 'done' })).toBeVisible();
  expect(resultsIn(model.requests[1])).toEqual([
    'got {"n":1}',
    'The user changed the arguments to {"n":20}|got {"n":20}',
    'The user denied this call.',
    'got {"n":4}',
    'got {"n":5}',
  ]);
  await expect(conversation).toContainText('120 tokens in, 7 out');
  await button('Open in its form').first().click();
  await expect(field('n')).toHaveValue('1');
  await expect(result).toContainText('got');
});

test('a reply streams and can be stopped, and a failure keeps the conversation', async ({ open, sandbox }) => {
  const replies = [
    { text: 'So far', cut: 'hang' },
    { status: 429, message: 'Slow down' },
    { calls: [['echo', '{"n":1}']] },
    { text: 'Fine.' },
    { text: 'Fresh.' },
  ];
  const { say, button, conversation, model } = await chatWith(open, sandbox, replies);
  await say('First.');
  await expect(conversation).toContainText('So far');
  await button('Stop').click();
  await expect(conversation).toContainText('Stopped by the user.');
  await say('Second.');
  await expect(conversation.getByRole('alert')).toContainText('rate limit');
  await button('Continue').click();
  await expect(button('Approve')).toBeVisible();
  await button('Stop').click();
  await say('Third.');
  await expect(conversation).toContainText('Fine.');
  expect(model.requests[3].body.messages).toMatchObject([
    { content: [{ text: 'First.' }, { text: 'Second.' }] },
    { content: [{ type: 'tool_use' }] },
    { content: [{ type: 'tool_result', is_error: true }, { text: 'Third.' }] },
  ]);
  await button('New conversation').click();
  await expect(conversation).not.toContainText('Fine.');
  await say('Anew.');
  await expect(conversation).toContainText('Fresh.');
  expect(model.requests[4].body.messages).toHaveLength(1);
});

test('the user picks the tools, the system prompt, a prompt and a resource', async ({ open, sandbox }) => {
  const { page, say, button, field, conversation, model } = await chatWith(open, sandbox, [{ text: 'Done.' }]);
  await button('None').click();
  await page.getByRole('checkbox', { name: 'files.read' }).check();
  await page.getByRole('textbox', { name: 'System prompt' }).fill('Be kind.');
  for (const name of ['review', 'readme']) {
    await button('Attach a resource, or start from a prompt').click();
    await page.getByRole('option', { name }).click();
  }
  await field('topic').fill('roots');
  await expect(conversation).toContainText('note://readme');
  await say('Well?');
  await expect(conversation).toContainText('Done.');
  expect(model.requests[0].body).toMatchObject({
    system: 'Be kind.\n\nCount in whole numbers.',
    tools: [{ name: 'files_read' }],
    messages: [
      { content: [{ text: 'Review roots.' }, { text: 'Resource note://readme:\nRead me first.' }, { text: 'Well?' }] },
    ],
  });
});

test('the model answers a sampling request once the user says so', async ({ open, sandbox }) => {
  const { select, run, button, result, model } = await chatWith(open, sandbox, [{ text: 'Short.' }]);
  await select('summarise');
  await run();
  await expect(button('Let the model answer')).toBeEnabled();
  expect(model.requests).toEqual([]);
  await button('Let the model answer').click();
  await expect(result).toContainText('scripted-1');
});

test('with no model the tab says how to set one, and a typed key is stored nowhere', async ({ open, sandbox }) => {
  const model = await scriptedModel(sandbox, [{ status: 401, message: `Bad key ${MODEL_KEY}` }]);
  const { page, tab, say, button, conversation, inspector, expectAccessible } = chatOf(await open(server('chat')));
  await tab('Chat').click();
  await expect(conversation).toContainText('ANTHROPIC_API_KEY');
  await expectAccessible();
  await page.getByLabel('Provider').selectOption('openai');
  await page.getByLabel('Address').fill(`${model.origin}/v1`);
  await page.getByLabel('API key').fill(MODEL_KEY);
  await button('Use').click();
  await expect(page.locator('datalist option')).toHaveCount(2);
  await page.getByRole('combobox', { name: 'Model' }).fill('scripted-2');
  await say('Hello.');
  await expect(conversation).toContainText('refused the key');
  expect(model.requests).toMatchObject([
    { headers: { authorization: `Bearer ${MODEL_KEY}` }, body: { model: 'scripted-2' } },
  ]);
  const inPage = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, document.documentElement.outerHTML]),
  );
  await inspector.stop();
  const files = readdirSync(sandbox.stateFolder, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
  expect(stored).toContain('scripted-2');
  expect(inPage + stored).not.toContain(MODEL_KEY);
});

test("the environment's key is not sent to another address", async ({ open, sandbox }) => {
  const other = await scriptedModel(sandbox, []);
  const { page, button } = await chatWith(open, sandbox, []);
  await button('Key and address').click();
  await page.getByLabel('Address', { exact: true }).fill(other.origin);
  await button('Use').click();
  await expect.poll(() => other.listings).toHaveLength(1);
  expect(JSON.stringify(other.listings)).not.toContain(MODEL_KEY);
});

test('a recording shows the conversation', async ({ open, sandbox }) => {
  const file = join(sandbox.folder, 'chat.jsonl');
  const { env } = await scriptedModel(sandbox, [{ calls: [['echo', '{"n":7}']] }, { text: 'Seven.' }]);
  await sandbox.run(
    ['ask', 'Which?', '--model', 'openai/x', '--allow', 'echo', '--record', file, '--', ...server('chat')],
    { env },
  );
  const { tab, conversation, box } = chatOf(await open(['open', file]));
  await tab('Chat').click();
  await expect(conversation).toContainText(/Which\?.*got \{"n":7\}.*Seven\./);
  await expect(box).toHaveCount(0);
});
