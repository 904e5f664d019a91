import { expect, partsOf, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';

const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=192' } };

async function expectToRecover({ button, select, run, result }) {
  await button('Restart').click();
  await select('echo');
  await run();
  await expect(result).toContainText('still here');
}

for (const tool of [
  'flood_messages',
  'flood_prints',
  'flood_stderr',
  'flood_methods',
  'flood_pings',
  'flood_questions',
]) {
  test(`${tool} without end: the page stays usable, and Cancel and Restart work`, async ({ open }) => {
    const ui = await open(server('abusive'), CAPPED);
    await ui.select(tool);
    await ui.run();
    await expect(ui.count).toHaveText(/of (?:[2-9]\d|\d{3}),\d{3}/, { timeout: 60_000 });
    await ui.button(tool === 'flood_questions' ? 'Stop the call' : 'Cancel').click();
    await expect(ui.result).toContainText('Cancelled by the user');
    await expectToRecover(ui);
  });
}

test('a line that never ends is given up at the limit', async ({ open }) => {
  const ui = await open(server('abusive'), CAPPED);
  await ui.select('endless_line');
  await ui.run();
  await expect(ui.result).toContainText('limit of 256 MiB', { timeout: 60_000 });
  await expectToRecover(ui);
});

test('of three tabs, a frozen one holds up none and catches up, and a closed one loses nothing', async ({
  open,
  context,
}) => {
  const first = await open(server('quirks'));
  const [frozen, closed] = [partsOf(await context.newPage()), partsOf(await context.newPage())];
  for (const { page } of [frozen, closed]) await page.goto(first.inspector.url);
  await expect(frozen.count).toHaveText(/[1-9]/);
  const debug = await context.newCDPSession(frozen.page);
  await debug.send('Debugger.enable');
  await debug.send('Debugger.pause');

  await closed.select('floods');
  await closed.field('count').fill('50000');
  await closed.run();
  await expect(closed.result).toContainText(/pending|flood over/);
  await closed.page.close();
  await first.select('floods');
  await expect(first.result).toContainText('flood over');
  await debug.send('Debugger.disable');
  for (const ui of [first, frozen]) {
    await ui.filterLog('"flood message"');
    await expect(ui.count).toHaveText(/^50,000 of/);
  }
});

test('markup and script links stay text on every screen', async ({ open }) => {
  const { page, tab, run, select, result, list, rows } = await open(server('markup'));
  async function expectOnlyText(part) {
    await expect(part).toContainText('<img src=x');
    await expect(page.locator('body script, img[src="x"], [href^="javascript"], [src^="javascript"]')).toHaveCount(0);
    await expect(page.getByText('failed to draw')).toHaveCount(0);
    expect(await page.evaluate(() => window.pwned)).toBeUndefined();
  }
  for (const name of ['Prompts', 'Resources', 'Tools']) {
    await tab(name).click();
    await expect(list(name)).toBeVisible();
    await run();
    await expectOnlyText(result);
  }
  await rows.last().click();
  await expectOnlyText(page.getByRole('region', { name: 'Log' }));
  for (const name of ['Check', 'Chat', 'Server']) {
    await tab(name).click();
    await expectOnlyText(page.getByRole('main'));
  }
  for (const name of ['refuses', 'dies']) {
    await select(name);
    await run();
    await expectOnlyText(result);
  }
});
