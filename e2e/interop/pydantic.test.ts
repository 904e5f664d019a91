import { chromium, expect } from '@playwright/test';
import { partsOf } from '../support/browser-test.ts';
import { launchOptions } from '../support/find-browser.js';
import { fieldsWithoutControls } from '../support/form-test.ts';
import { test } from '../support/node-test.ts';
import { MCP_1, python } from './python.ts';

const shows = (locator, text) => expect(locator).toContainText(text, { timeout: 30_000 });

async function openOrders(sandbox) {
  const inspector = await sandbox.inspector(python(MCP_1, 'orders.py'));
  const browser = await chromium.launch(launchOptions());
  sandbox.cleanups.push(() => browser.close());
  const ui = partsOf(await browser.newPage());
  await ui.page.goto(inspector.url);
  return ui;
}

test('every Pydantic type has a real control, and Pydantic accepts each example', async ({ sandbox }) => {
  const ui = await openOrders(sandbox);
  expect(await fieldsWithoutControls(ui)).toEqual({ count: 3, found: [] });
  for (const [tool, told] of [
    ['place_order', "postcode='1111'"],
    ['schedule', 'timedelta(seconds=900)'],
    ['search', "<Size.small: 's'>"],
  ]) {
    await ui.select(tool);
    await ui.run();
    await shows(ui.result, told);
  }
});

test('nested models arrive as they were entered, and no object is invented for a default', async ({ sandbox }) => {
  const { field, button, run, result } = await openOrders(sandbox);
  await field('ship_to.street').fill('Storgata 1');
  await run();
  await shows(result, 'Order(lines=[], payment=Card(');
  await shows(result, "Address(street='Storgata 1', postcode=None, country='NO'), 'bill_to': None");

  await button('Add item to order.lines').click();
  await field('order.lines.0.sku').fill('007');
  await field('order.lines.0.size').selectOption('m');
  await field('order.payment.method').selectOption('invoice');
  await button('Add key to order.labels').click();
  await field('Key 1 of order.labels').fill('rush');
  await field('order.labels.rush').fill('true');
  await button('Fill in order.category.parent').click();
  await field('order.category.parent.name').fill('tools');
  await field('bill_to.street').fill('Box 2');
  await run();
  await shows(result, "Line(sku='007', quantity=1, size=<Size.medium: 'm'>)");
  await shows(result, "Invoice(method='invoice', days=30), labels={'rush': 'true'}");
  await shows(result, "Category(name='', parent=Category(name='tools', parent=None))");
  await shows(result, "'bill_to': Address(street='Box 2'");
});
