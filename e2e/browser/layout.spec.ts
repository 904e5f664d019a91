import { expect, test } from '../support/browser-test.ts';
import { saveServer } from '../support/editable-server.ts';
import { DEMO, server } from '../support/processes.ts';

test.use({ viewport: { width: 900, height: 700 } });

test('at 900 px the header holds a long name, every tab and a changed source', async ({ open, page, sandbox }) => {
  const ui = await open(saveServer(sandbox));
  await expect(ui.button('Run')).toBeEnabled();
  await expect(async () => {
    saveServer(sandbox, { answer: String(Math.random()) });
    await expect(page.getByText('source changed')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page
    .getByTitle('Servers')
    .locator('.font-mono')
    .evaluate((name) => name.append('-with-a-very-long-name'.repeat(3)));
  for (const part of [ui.tab('Server'), ui.button('Restart'), page.getByRole('button', { name: /^Find any/ })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await ui.expectAccessible();
});

test('at 900 px a request and its reply stand side by side', async ({ open }) => {
  const ui = await open(server('quirks'));
  await ui.rows.filter({ hasText: 'tools/list' }).click();
  const topOf = async (name) => (await ui.log.getByRole('heading', { name }).boundingBox()).y;
  expect(await topOf('reply')).toBe(await topOf('request'));
});

test('text that repeats the structured content is folded', async ({ open }) => {
  const ui = await open(DEMO);
  await ui.run();
  await expect(ui.result.getByText('Boston fern')).toHaveCount(1);
  await ui.button('The same as text').click();
  await expect(ui.result.getByText('Boston fern')).toHaveCount(2);
});

test('a failed call shows the stderr that explains it', async ({ open }) => {
  const ui = await open(server('quirks'));
  await ui.select('hides_cause');
  await ui.run();
  await expect(ui.result).toContainText(/TypeError: no city.*server\.js:3.*1 frame in libraries/s);
  await ui.expectAccessible();
});

test('the palette’s first choice is harmless, and typing goes to its box', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await expect(ui.button('Run')).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('Go to Tools');
  await page.keyboard.type('floods');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText([/^floods/]);
});
