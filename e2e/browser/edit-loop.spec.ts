import { expect, test } from '../support/browser-test.ts';
import { saveServer } from '../support/editable-server.ts';

test('a save restarts, runs a read-only call again and shows what changed; a broken save recovers', async ({
  open,
  page,
  sandbox,
}) => {
  const ui = await open(['--watch', ...saveServer(sandbox, { extra: 'old: {}' })]);
  await expect(page.getByLabel('Watch')).toBeChecked();
  await ui.field('q').fill('typed');
  await ui.run();
  await expect(ui.result).toContainText('first look');

  saveServer(sandbox, { answer: 'second', required: ['q'], extra: 'fresh: {}' });
  await expect(ui.result).toContainText(/− "first look".*\+ "second look"/);
  const changes = page.getByRole('region', { name: 'Changes' }).getByRole('listitem');
  await expect(changes.filter({ hasText: 'breaking' })).toContainText([/look|old/, /look|old/]);
  await expect(changes.last()).toHaveText(/added tool\s*fresh/);
  await ui.expectAccessible();

  saveServer(sandbox, { prelude: "throw new RangeError('a slip')" });
  await expect(ui.result).toContainText(/RangeError: a slip[\s\S]*server\.mjs, line 6/);
  saveServer(sandbox, { answer: 'third' });
  await expect(ui.result).toContainText('third look');
  await expect(ui.field('q')).toHaveValue('typed');
  await expect(ui.tab('Runs')).toHaveText('Runs 3');
});

test('without watching, a change is noticed; a tool that may act runs again only by opting in', async ({
  open,
  page,
  sandbox,
}) => {
  const ui = await open(saveServer(sandbox));
  await expect(page.getByLabel('Watch')).not.toBeChecked();
  await ui.select('act');
  await ui.run();
  await expect(ui.result).toContainText('first act');
  saveServer(sandbox, { answer: 'second', extra: 'marker: {}' });
  await expect(page.getByRole('banner')).toContainText('source changed');
  await ui.button('Restart').click();
  await expect(ui.tab('Tools')).toHaveText('Tools 4');
  await expect(page.getByRole('banner')).not.toContainText('source changed');

  await page.getByLabel('Repeat after an edit').click();
  await page.getByLabel('Watch').click();
  await expect(page.getByLabel('Watch')).toBeChecked();
  saveServer(sandbox, { answer: 'third' });
  await expect(ui.result).toContainText('third act');
  await expect(ui.tab('Runs')).toHaveText('Runs 2');
});
