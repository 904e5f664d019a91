import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';

const FIXTURE = join(import.meta.dirname, '../../packages/log/test/fixtures/version-1.jsonl');
const VERSION_1 = readFileSync(FIXTURE, 'utf8');

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('main').dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop a recording to open it')).toBeVisible();
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('Save gives a recording with no secret, which opens with its calls', async ({ open, page }) => {
  const ui = await open(['-e', 'WEATHER_API_KEY=sk-hush-0123456789', ...server('faulty')]);
  await ui.run();
  await expect(ui.result).toContainText('Mild');
  const downloading = page.waitForEvent('download');
  await ui.log.getByRole('button', { name: 'Save log', exact: true }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^weather-[\dT-]+\.jsonl$/);
  expect(readFileSync(await download.path(), 'utf8')).not.toContain('hush');
  await open(['open', await download.path()]);
  await expect(ui.result).toContainText('Mild');
  await expect(ui.log).toContainText('Starting with the key ***');
  await expect(ui.button('Restart')).toHaveCount(0);
});

test('a version 1 file shows its calls and its process’s life', async ({ open }) => {
  const ui = await open(['open', FIXTURE]);
  await expect(ui.result).toContainText('18014398509481986');
  const grid = ui.log.getByRole('grid');
  await grid.press('Home');
  for (const text of ['started', 'is open', 'Starting…', 'initialize', 'no newline', 'working', 'exited with code 3']) {
    await expect(ui.log.getByRole('row', { selected: true })).toContainText(text);
    await grid.press('ArrowDown');
  }
  await ui.expectAccessible();
});

test('a dropped file opens as far as it can be read, or is refused with the cause', async ({ open, page }) => {
  const ui = await open([]);
  await drop(page, 'newer.jsonl', VERSION_1.replace('"version":1', '"version":2'));
  await expect(page.getByRole('alert')).toContainText(/newer\.jsonl: .*Upgrade/);
  await drop(page, 'crashed.jsonl', VERSION_1.replace('"stderr"', '<b>').slice(0, -10));
  await expect(page.getByText('Line 5 of this file is damaged')).toBeVisible();
  await expect(page.getByText('cut off in line 26')).toBeVisible();
  await expect(ui.result).toContainText('18014398509481986');
  await ui.filterLog('kind:damaged');
  await expect(ui.rows).toHaveText([/Line 5 .*<b>/, /Line 26/]);
  await ui.expectAccessible();
});

test('an earlier run’s log, or a chosen file, opens from the start screen', async ({ open, page }) => {
  const ui = await open(server('quirks'));
  await ui.field('text').fill('from the earlier run');
  await ui.run();
  await expect(ui.result).toContainText('from the earlier run');
  await ui.inspector.stop();
  await open([]);
  const recent = page.getByRole('region', { name: 'Recent logs' }).getByRole('button');
  await expect(recent).toHaveText([/quirks/]);
  await ui.expectAccessible();
  await recent.click();
  await expect(ui.result).toContainText('from the earlier run');
  await page.getByTitle('Servers').click();
  await page.getByRole('menuitem', { name: 'Close this session' }).click();
  const choosing = page.waitForEvent('filechooser');
  await ui.button('Open a recording').click();
  await (await choosing).setFiles(FIXTURE);
  await expect(ui.result).toContainText('18014398509481986');
});
