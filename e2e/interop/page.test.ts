import { chromium, expect } from '@playwright/test';
import { partsOf } from '../support/browser-test.ts';
import { launchOptions } from '../support/find-browser.js';
import { test } from '../support/node-test.ts';
import { MCP_2, python } from './python.ts';

const shows = (locator, text) => expect(locator).toContainText(text, { timeout: 30_000 });

test('a Python 2.x server works in the page, input rounds included', async ({ sandbox }) => {
  const inspector = await sandbox.inspector(python(MCP_2, 'notes.py'));
  const browser = await chromium.launch(launchOptions());
  sandbox.cleanups.push(() => browser.close());
  const { page, select, field, run, result, button } = partsOf(await browser.newPage());
  await page.goto(inspector.url);

  await field('number').fill('21');
  await run();
  await shows(result, '42');

  await select('label');
  await field('text').fill('123');
  await run();
  await shows(result, "'123'");

  await select('interview');
  await run();
  await field('name').fill('Ada');
  await button('Accept').click();
  await shows(result, 'Where do you live, Ada?');
  await field('city').fill('Oslo');
  await button('Accept').click();
  await shows(result, 'Ada of Oslo');

  await select('note', 'Resources');
  await field('code').fill('7');
  await run();
  await shows(result, 'note 7');

  await select('greet', 'Prompts');
  await field('name').fill('Zoë');
  await run();
  await shows(result, 'Hello Zoë');
});
