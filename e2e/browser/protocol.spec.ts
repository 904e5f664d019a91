import { createServer } from 'node:http';
import { expect, test } from '../support/browser-test.ts';
import { pageApi } from '../support/page-api.ts';
import { reference, server } from '../support/processes.ts';

for (const name of ['sdk1', 'sdk2']) {
  test(`a question of ${name} stands inside its call, and survives a reload`, async ({ open, page }) => {
    const ui = await open(server(name));
    await ui.select('ask');
    await ui.run();
    await expect(ui.result).toContainText('Who are you?');
    await ui.field('name').fill('Fern');
    await page.reload();
    await expect(ui.field('name')).toHaveValue('Fern');
    await ui.expectAccessible();
    await ui.button('Accept').click();
    await expect(ui.result).toContainText('accept Fern');
    for (const action of ['Decline', 'Cancel']) {
      await ui.run();
      await expect(ui.result).toContainText('Who are you?');
      await ui.button(action).click();
      await expect(ui.result).toContainText(`${action.toLowerCase()} nobody`);
    }
    await ui.run();
    await ui.tab('Prompts').click();
    await expect(page.getByRole('region', { name: 'Question' })).toContainText('Who are you?');
  });
}

test("the everything server's elicitation, sampling, progress and task", async ({ open }) => {
  const ui = await open(reference('everything'));
  await ui.select('trigger-elicitation-request');
  await ui.run();
  await ui.field('name').fill('Fern');
  await ui.button('Accept').click();
  await expect(ui.result).toContainText('Name: Fern');

  await ui.select('trigger-sampling-request');
  await ui.field('prompt').fill('What is up?');
  await ui.run();
  await expect(ui.result).toContainText('What is up?');
  await ui.field('text').fill('The sky.');
  await ui.button('Accept').click();
  await expect(ui.result).toContainText(/sampling result[\s\S]*The sky\./);

  await ui.select('trigger-long-running-operation');
  await ui.field('duration').fill('3');
  await ui.run();
  await expect(ui.result.getByRole('progressbar')).toBeVisible();
  await expect(ui.result).toContainText('Long running operation completed');

  await ui.select('simulate-research-query');
  await ui.field('topic').fill('ferns');
  await ui.field('ambiguous').check();
  await ui.run();
  await expect(ui.result).toContainText(/Task \S+: working/);
  await ui.button('Accept').click();
  await expect(ui.result).toContainText('Research Report: ferns');
  await expect(ui.tab('Runs')).toHaveText('Runs 1');
});

test("the everything server's subscription reads the resource again", async ({ open, page }) => {
  const ui = await open(reference('everything'));
  await ui.select('architecture.md', 'Resources');
  await page.getByLabel('Subscribe').click();
  await ui.select('toggle-subscriber-updates');
  await ui.run();
  await ui.filterLog('method:resources/read name:architecture');
  await expect(ui.rows.first()).toContainText('ok');
});

for (const revision of ['2025-11-25', '2026-07-28']) {
  test(`a subscription of ${revision} is restored after a restart`, async ({ open, page }) => {
    const ui = await open(['demo']);
    await ui.tab('Server').click();
    await page.getByLabel('Revision').selectOption(revision);
    await expect(page.getByRole('banner')).toContainText(revision);
    await ui.select('climate', 'Resources');
    await page.getByLabel('Subscribe').click();
    await expect(ui.result).toContainText('celsius');
    await ui.button('Restart').click();
    await ui.filterLog('kind:process');
    await expect(ui.rows).toHaveCount(5);
    await ui.button('Clear the view').click();
    await ui.filterLog('method:resources/updated');
    await expect(ui.rows.first()).toContainText('greenhouse://climate');
  });
}

test('a URL is shown whole and opened only by a click, and a tool call can be sampled by hand', async ({
  open,
  context,
  sandbox,
}) => {
  const visits = [];
  const url = `${await sandbox.serve(createServer((request, response) => response.end(String(visits.push(request.url)))))}/consent?a=1`;
  const ui = await open(server('tasks', url));
  await ui.select('url');
  await ui.run();
  await expect(ui.result).toContainText(url);
  expect(visits).toEqual([]);
  const opening = context.waitForEvent('page');
  await ui.button('Accept').click();
  await expect(await opening).toHaveURL(url);
  await expect(ui.result).toContainText('got {"action":"accept"}');

  await ui.select('sampling');
  await ui.run();
  await ui.result
    .getByRole('button', { name: /add.*toolCalls|toolCalls.*add/i })
    .first()
    .click();
  await ui.field('toolCalls.0.input.city').fill('Oslo');
  await ui.button('Accept').click();
  await expect(ui.result).toContainText(
    /"type":"tool_use".*"name":"weather","input":\{"city":"Oslo"\}.*"stopReason":"toolUse"/,
  );
});

test('a URL that is not for the web is never opened', async ({ open }) => {
  const ui = await open(server('tasks'));
  await ui.select('url');
  await ui.run();
  await expect(ui.button('Accept')).toBeDisabled();
});

test('several servers each keep their own log and form', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await ui.field('text').fill('kept');
  const [command, ...args] = server('sdk2');
  await (await pageApi(ui.inspector.url)).ask('sessions/connect', {
    server: { target: { type: 'command', command, args } },
  });
  await page
    .getByRole('banner')
    .getByRole('button', { name: /quirks/ })
    .click();
  await page.getByRole('menuitem', { name: /sdk2/ }).click();
  await expect(ui.list().getByRole('option').first()).toHaveText(/^add/);
  await expect(ui.log).not.toContainText('initialize');
  await page.keyboard.press('Alt+s');
  await expect(ui.field('text')).toHaveValue('kept');
});
