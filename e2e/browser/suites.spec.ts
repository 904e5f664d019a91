import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';
import { SUITE, saying, suiteText, writeSuite } from '../support/suite-files.ts';

const paneOf = (ui) => ui.page.getByRole('region', { name: 'Tests', exact: true });
const tallyOf = (ui) => paneOf(ui).getByRole('status').first();

async function save(ui, text) {
  await expect(ui.result).toContainText(text);
  await ui.result.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(ui.button('Saved')).toBeVisible();
}

for (const name of ['sdk1', 'sdk2']) {
  test(`a call of ${name} is saved with its answer, and passes here and in test`, async ({ open, sandbox }) => {
    const ui = await open(server(name));
    await ui.tab('Tests').click();
    await expect(paneOf(ui)).toContainText('No call is saved yet.');
    await ui.select('ask');
    await ui.run();
    await ui.field('name').fill('Fern');
    await ui.button('Accept').click();
    await save(ui, 'accept Fern');
    await ui.select('note', 'Resources');
    await ui.field('code').fill('7');
    await ui.run();
    await save(ui, 'note 7');

    await ui.button('Saved').click();
    await expect(ui.list('Saved calls').getByRole('option')).toHaveText(['ask', 'note://7']);
    await ui.button('Run this').click();
    await expect(tallyOf(ui)).toHaveText('2 calls · 1 passed');
    await ui.button('Run all').click();
    await expect(tallyOf(ui)).toHaveText('2 calls · 2 passed');
    expect((await sandbox.run(['test', SUITE, '--', ...server(name)])).stdout).toContain('2 passed.');
  });
}

test('Save keeps what was written by hand and every digit, and leaves secrets out', async ({ open, sandbox }) => {
  const byHand = '{\n  "version": 1,\n  "calls": [\n    { "tool": "empty" }, // mine\n';
  writeSuite(sandbox, `${byHand}  ],\n}\n`);
  const ui = await open(['-e', 'API_KEY=top-secret', ...server('quirks')]);
  await ui.field('text').fill('top-secret');
  await ui.field('n').fill('9007199254740993');
  await ui.run();
  await save(ui, 'received');
  expect(suiteText(sandbox).slice(0, byHand.length)).toBe(byHand);
  expect(suiteText(sandbox)).toContain('"n": 9007199254740993');
  expect(suiteText(sandbox)).not.toContain('top-secret');
});

test('a failure shows its diff as text, survives a reload, and can be accepted', async ({ open, page, sandbox }) => {
  writeSuite(sandbox, [
    { tool: 'empty', expect: { contains: {} } },
    { name: '<b>bold</b>', tool: 'hostile', expect: saying('calm') },
  ]);
  const ui = await open(server('quirks'));
  await ui.tab('Tests').click();
  await ui.button('Run all').click();
  await expect(tallyOf(ui)).toHaveText('2 calls · 1 passed · 1 failed');
  await page.reload();
  await expect(paneOf(ui).getByRole('heading', { name: '<b>bold</b>' })).toBeVisible();
  await expect(paneOf(ui)).toContainText(/content\.0\.text.*calm.*<img src=x onerror/);
  await expect(paneOf(ui).locator('img, b')).toHaveCount(0);
  await ui.expectAccessible();
  await ui.button('Accept the change').click();
  await expect(tallyOf(ui)).toHaveText('2 calls · 2 passed');
  expect(suiteText(sandbox)).not.toContain('calm');
});

test('the tab follows edits of the file, a run can be cancelled, and a broken file is kept', async ({
  open,
  sandbox,
}) => {
  const ui = await open(server('quirks'));
  await ui.tab('Tests').click();
  await expect(paneOf(ui)).toContainText('No call is saved yet.');
  writeSuite(sandbox, [{ tool: 'sleeps' }, { tool: 'empty' }]);
  await ui.button('Run all').click();
  await expect(ui.log).toContainText('sleeping');
  await ui.button('Cancel').click();
  await expect(ui.button('Run all')).toBeEnabled();
  await expect(tallyOf(ui)).toHaveText('2 calls');

  const broken = '{"version": 1, "calls": [\n{"tol": "empty"}]}';
  writeSuite(sandbox, broken);
  await expect(paneOf(ui).getByRole('alert')).toContainText('line 2: A call has no field "tol"');
  await ui.select('empty');
  await ui.run();
  await ui.result.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(ui.result.getByRole('alert')).toContainText('Did you mean "tool"?');
  expect(suiteText(sandbox)).toBe(broken);
});

test('a long suite shows its first failure, and can be walked by keyboard', async ({ open, sandbox }) => {
  const call = (_, n) => ({ name: `call ${n}`, tool: n === 450 ? 'fails' : 'empty', expect: { contains: {} } });
  writeSuite(sandbox, Array.from({ length: 800 }, call));
  const ui = await open(server('quirks'));
  await ui.tab('Tests').click();
  await ui.button('Run all').click();
  await expect(tallyOf(ui)).toHaveText('800 calls · 799 passed · 1 failed');
  const selected = ui.list('Saved calls').getByRole('option', { selected: true });
  await expect(selected).toContainText('call 450');
  await ui.list('Saved calls').press('End');
  await expect(selected).toContainText('call 799');
});

test('a run stays saved across a reload, for as long as the suite has it', async ({ open, page, sandbox }) => {
  const ui = await open(server('quirks'));
  await ui.run();
  await save(ui, 'received');
  await page.reload();
  await expect(ui.button('Saved')).toBeVisible();
  writeSuite(sandbox, []);
  await expect(ui.button('Save')).toBeVisible();
});
