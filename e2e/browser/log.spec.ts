import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';

test('a flood is kept whole, followed until the user scrolls, and never destroyed by Clear', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await ui.select('floods');
  await ui.field('count').fill('20000');
  await ui.run();
  await expect(ui.result).toContainText('flood over');
  await expect(ui.rows.last()).toContainText('flood message 20000.');
  await ui.filterLog('"flood message"');
  await expect(ui.count).toHaveText(/^20,000 of 20,0\d\d$/);
  await ui.rows.last().hover();
  await page.mouse.wheel(0, -1e6);
  await expect(ui.rows.first()).toContainText('flood message 1.');
  await ui.run();
  await expect(ui.count).toHaveText(/^40,000 of/);
  await expect(ui.rows.first()).toContainText('flood message 1.');
  await ui.button('Clear the view').click();
  await expect(ui.count).toHaveText('0 of 0');
  await ui.button('Show cleared').click();
  await expect(ui.count).toHaveText(/^40,000 of/);
});

test('stray output and odd envelopes are in the log with their findings, and calls still settle', async ({ open }) => {
  const ui = await open(server('quirks'));
  await ui.select('prints');
  await ui.run();
  await ui.rows.filter({ hasText: 'debugging on stdout' }).click();
  await expect(ui.log.getByRole('alert')).toContainText('stderr');
  await ui.expectAccessible();
  await ui.select('odd_envelopes');
  for (const how of ['no jsonrpc', 'error null', 'stranger first']) {
    await ui.field('how').selectOption({ label: how });
    await ui.run();
    await expect(ui.result).toContainText(`settled with ${how}`);
  }
  await ui.filterLog('kind:finding -method:list');
  await expect(ui.rows).toHaveText([/debugging on stdout/, /no jsonrpc/, /error null/, /reply/]);
});

test('the filter hints at its fields, and an entry shows its exact text and headers', async ({
  open,
  page,
  sandbox,
}) => {
  const { url } = await sandbox.listening(server('sdk1', 'http'));
  const ui = await open(['--header', 'Authorization: Bearer hunter2hunter2', url]);
  await ui.filterLog('meth');
  await ui.log.getByRole('button', { name: /^method:/ }).click();
  await page.keyboard.type('tools/list');
  await expect(ui.rows).toHaveText([/HTTP 200/]);
  await ui.log.getByRole('grid').press('End');
  await ui.log.getByRole('tab', { name: 'Raw' }).click();
  await expect(ui.log).toContainText(/\{"jsonrpc":"2.0","id":\d+,"method":"tools\/list"\}/);
  await ui.tab('Headers').click();
  await expect(ui.log).toContainText(/Bearer \*\*\*.*text\/event-stream/);
  await expect(ui.log).toContainText(/mcp-session-id: [\da-f-]{36}/);
});

test('an entry leads to its form, is sent again, and is edited into any text', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await ui.field('text').fill('original');
  await ui.run();
  await ui.field('text').fill('changed');
  await ui.tab('Prompts').click();
  await ui.rows.filter({ hasText: 'original' }).click();
  await ui.button('Open in its form').click();
  await expect(ui.field('text')).toHaveValue('original');
  await ui.button('Send again').click();
  await expect(ui.tab('Runs')).toHaveText('Runs 2');
  await ui.button('Edit and send').click();
  const editor = page.getByRole('textbox', { name: 'Raw message' });
  await expect(editor).toContainText('original');
  await editor.fill('{\n  "jsonrpc": "2.0", "id": "x", "method": "vendor/thing"\n}');
  await ui.button('Send').click();
  await editor.fill('not json at all');
  await editor.press('ControlOrMeta+Enter');
  await ui.filterLog('status:error');
  await expect(ui.rows).toHaveText([/vendor\/thing/, /Parse error/]);
  await expect(ui.tab('Runs')).toHaveText('Runs 2');
  await ui.expectAccessible();
});

test('the log stands still while an entry is read, and follows again once that is closed', async ({ open }) => {
  const ui = await open(server('quirks'));
  await ui.select('floods');
  await ui.field('count').fill('15');
  await ui.rows.filter({ hasText: 'prompts/list' }).click();
  await ui.run();
  await expect(ui.button('Latest')).toBeVisible();
  await ui.button('Close the entry').click();
  await expect(ui.rows.filter({ hasText: 'flood message 15.' })).toBeInViewport();
});
