import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, partsOf, test } from '../support/browser-test.ts';
import { freePort, reference, server } from '../support/processes.ts';

test('the page opens connected, on the first tool, and loads nothing from elsewhere', async ({ open, page }) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const ui = await open(reference('everything'));
  await expect(ui.list().getByRole('option').first()).toHaveText(/^echo/);
  await ui.field('message').fill('hello');
  await ui.run();
  await expect(ui.result).toContainText('Echo: hello');
  await expect(ui.rows.filter({ hasText: 'tools/call' })).toHaveText(/echo.*hello.*ok.*ms/);
  await ui.tab('Server').click();
  await expect(page.getByRole('main')).toContainText(/2025-11-25[\s\S]*Instructions[\s\S]*Capabilities/);
  expect([...origins]).toEqual([new URL(ui.inspector.url).origin]);
  expect(page.url()).not.toContain('token');
});

test('a template shows its URI as it is typed, and each result stays with its item', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await ui.select('note', 'Resources');
  await ui.field('id').fill('a/b c!');
  await expect(page.getByRole('main')).toContainText('note://a%2Fb%20c%21');
  await ui.run();
  await expect(ui.result).toContainText('read 1 of note://a%2Fb%20c%21');
  await ui.select('counter', 'Resources');
  for (const count of [2, 3]) {
    await ui.run();
    await expect(ui.result).toContainText(`read ${count} of quirk://counter`);
  }
  await ui.select('first', 'Prompts');
  await ui.field('topic').fill('x');
  await ui.run();
  await expect(ui.result).toContainText(/user says first.*assistant says first/);
  await ui.select('second', 'Prompts');
  await expect(ui.result).not.toContainText('says first');
  await ui.filterLog('method:completion');
  await expect(ui.count).toHaveText(/^0 of/);
});

test('a reload keeps everything, and a second tab sees the same server', async ({ open, page, context }) => {
  const ui = await open(server('quirks'));
  await ui.select('echo');
  await ui.field('text').fill('sent');
  await ui.run();
  await expect(ui.result).toContainText('"text":"sent"');
  await ui.field('text').fill('not yet sent');
  await ui.filterLog('kind:process');
  await page.reload();
  await expect(ui.field('text')).toHaveValue('not yet sent');
  await expect(ui.result).toContainText('"text":"sent"');
  await expect(ui.count).toHaveText(/^1 of/);
  const second = partsOf(await context.newPage());
  await second.page.goto(page.url());
  await expect(second.result).toContainText('"text":"sent"');
  await expect(second.rows.filter({ hasText: 'started' })).toHaveCount(1);
});

test('a crash shows its exit code and stderr in place, and Restart goes on in the same log', async ({ open }) => {
  const ui = await open(server('quirks'));
  await ui.select('crashes');
  await ui.run();
  await expect(ui.result).toContainText(/exited with code 3[\s\S]*first line of stderr\n {4}second, indented/);
  await ui.expectAccessible();
  await ui.button('Restart').click();
  await ui.filterLog('kind:process');
  await expect(ui.rows).toHaveText([/started/, /code 3/, /started/]);
  await expect(ui.result).toContainText('first line of stderr');
});

test('a failed start offers its fix', async ({ open, page, sandbox }) => {
  writeFileSync(join(sandbox.folder, 'guard.cjs'), "if (!process.env.API_KEY) throw new Error('API_KEY is not set');");
  const [node, script] = server('quirks');
  const ui = await open([node, '-r', './guard.cjs', script], { env: { API_KEY: 'from-the-shell' } });
  await expect(page.getByRole('main')).toContainText(/-e API_KEY[\s\S]*API_KEY is not set/);
  await ui.button('Pass API_KEY').click();
  await expect(ui.list().getByRole('option').first()).toHaveText(/^echo/);
});

test('a server that listens on HTTP is noticed at once, and connected to with one click', async ({ open, page }) => {
  const ui = await open(server('sdk2', 'http', String(await freePort())));
  await page.getByRole('button', { name: /^Connect to http/ }).click();
  await expect(ui.list().getByRole('option').first()).toHaveText(/^add/);
});

test('the page says when the proxy is away, and comes back with what was typed meanwhile', async ({
  open,
  page,
  sandbox,
}) => {
  const args = ['--port', String(await freePort()), ...server('quirks')];
  const options = { env: { MCP_INSPECTOR_API_TOKEN: 'a fixed/token' } };
  const ui = await open(args, options);
  await ui.field('text').fill('before');
  await ui.inspector.stop();
  await expect(page.getByRole('alert')).toContainText('The inspector is not running');
  await ui.field('n').fill('7');
  const second = await sandbox.inspector(args, options);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await ui.run();
  await expect(ui.result).toContainText('{"text":"before","n":7}');

  await second.stop();
  const third = await sandbox.inspector(args);
  await expect(page.getByRole('alert')).toContainText("token is not the running inspector's");
  await page.goto(third.url);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(ui.field('text')).toHaveValue('before');
});

test('a malformed list is shown whole, with its faults flagged', async ({ open, page }) => {
  const ui = await open(server('lists', 'messy'));
  await expect(ui.list().getByRole('option')).toHaveText([/^a/, /^a/, /^b/, /entry 3/, /entry 4/, /^no_schema/]);
  await expect(page.getByRole('main')).toContainText(/duplicate/i);
  await ui.button('Definition, as the server lists it').click();
  await expect(page.getByRole('main')).toContainText('vendorField');
  await page.getByLabel('Filter tools').fill('b');
  await expect(ui.list().getByRole('option')).toHaveText([/^b/]);
});

test('of 5,000 tools only those in view are drawn, and the last is a key away', async ({ open }) => {
  const ui = await open(server('lists', 'many'));
  await expect(ui.tab('Tools')).toHaveText('Tools 5,000');
  await ui.list().press('End');
  await expect(ui.list().getByRole('option', { selected: true })).toHaveText(/^tool_4999/);
  expect(await ui.list().getByRole('option').count()).toBeLessThan(40);
});

test('the keyboard reaches items, actions and other servers', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await expect(ui.button('Run')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Restart the server');
  await ui.expectAccessible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  await expect(page.getByLabel('Filter tools')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(ui.list().getByRole('option', { selected: true })).toHaveText(/^whoami/);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find any item or action' }).fill('counter');
  await ui.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/resources\/resources:quirk/);
  await expect(ui.result).toContainText('Press Run');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(ui.result).toContainText('read 1 of');
  await page.keyboard.press('Alt+r');
  await expect(ui.rows.filter({ hasText: 'Closed by the client' })).toHaveCount(1);
});
