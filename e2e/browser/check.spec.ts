import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';

const partsOfCheck = (page) => {
  const findings = page.getByRole('region', { name: 'Findings' });
  return { findings, summary: findings.getByRole('status'), group: (name) => findings.getByRole('article', { name }) };
};

test('a finding stands in the tab, on its item, beside its result and on its row', async ({ open }) => {
  const { page, tab, run, result, log, expectAccessible } = await open(server('faulty'));
  const { group } = partsOfCheck(page);
  await expect(page.getByText('which is no type of JSON Schema')).toBeVisible();
  await run();
  await expect(result).toContainText('celsius must be a number, not a string');
  await expect(result).toContainText('Mild');

  await tab('Check').click();
  await expect(tab('Check')).toContainText('12');
  await expect(group('output-schema').getByRole('link')).toHaveAttribute(
    'href',
    /2025-11-25\/server\/tools#output-schema$/,
  );
  await expect(page.getByRole('table', { name: 'Estimated tokens' }).getByRole('rowheader')).toHaveText([
    'get_forecast',
    'save_place',
    'list alerts',
  ]);
  await expectAccessible();

  await group('stray-stdout').getByRole('button', { name: 'Show in log' }).click();
  await expect(log.getByRole('tab', { name: /^Findings/ })).toBeVisible();
  await group('dangling-ref').getByRole('button', { name: 'save_place' }).click();
  await expect(page.getByRole('option', { selected: true })).toContainText('save_place');
});

test('the host table narrows the findings to one host', async ({ open }) => {
  const { page, tab } = await open(server('faulty'));
  const { findings } = partsOfCheck(page);
  const host = (name) => page.getByRole('table', { name: 'Hosts' }).getByRole('row', { name });
  await tab('Check').click();
  await host('VS Code').getByRole('button', { name: '1 finding' }).click();
  await expect(findings.getByRole('article')).toHaveText([/An array has no "items"/]);
  await expect(host('Codex')).toContainText('within limits');
});

test('a rule that is turned off stays off for that server, until it is turned on', async ({ open }) => {
  const { page, tab, button, inspector, expectAccessible } = await open(server('faulty'));
  const { summary, group } = partsOfCheck(page);
  await tab('Check').click();
  await expect(summary).toContainText('4 errors');
  await button('Turn off stray-stdout').click();
  await expect(summary).toContainText('3 errors');

  await inspector.stop();
  await open(server('faulty'));
  await tab('Check').click();
  await expect(summary).toContainText('3 errors');
  await button('Rules, 1 off').click();
  await page.getByRole('checkbox', { name: 'stray-stdout' }).check();
  await expect(group('stray-stdout')).toBeVisible();
  await expectAccessible();
});

test('edge cases are tried on request', async ({ open, sandbox }) => {
  const { url } = await sandbox.listening(server('sdk2', 'http'));
  const { page, tab, button } = await open([url]);
  const { findings, group } = partsOfCheck(page);
  await tab('Check').click();
  await expect(findings).toContainText('Nothing found so far');
  await button('Try edge cases').click();
  await expect(group('origin-unchecked')).toBeVisible();
});
