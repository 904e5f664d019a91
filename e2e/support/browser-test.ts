import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Sandbox } from './processes.ts';

export { expect };

/** The page's parts, by the roles and names that users' own scripts rely on. */
export function partsOf(page) {
  const log = page.getByRole('region', { name: 'Log' });
  const list = (name = 'Tools') => page.getByRole('listbox', { name });
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    page,
    list,
    button,
    log,
    result: page.getByRole('region', { name: 'Result' }),
    rows: log.getByRole('row'),
    count: log.getByRole('status'),
    tab: (name) => page.getByRole('tab', { name: new RegExp(`^${name}\\b`) }),
    field: (path) => page.getByLabel(path, { exact: true }),
    filterLog: (text) => page.getByRole('searchbox', { name: 'Filter log' }).fill(text),
    run: () => button('Run').click(),
    async select(name, tab = 'Tools') {
      await page.getByRole('tab', { name: new RegExp(`^${tab}`) }).click();
      await page.getByRole('searchbox', { name: `Filter ${tab.toLowerCase()}` }).fill(name);
      await list(tab)
        .getByRole('option')
        .filter({ has: page.getByText(name, { exact: true }) })
        .first()
        .click();
    },
    /** Fails on anything that axe calls serious or critical, in either theme. */
    async expectAccessible() {
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze();
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        expect(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
      }
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: a fixture must destructure
  sandbox: async ({}, use) => {
    const sandbox = new Sandbox();
    await use(sandbox);
    await sandbox.dispose();
  },
  /** Starts the inspector with these arguments and opens its page. An uncaught error in the page fails the test. */
  open: async ({ page, sandbox }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(async (args, options) => {
      const inspector = await sandbox.inspector(args, options);
      await page.goto(inspector.url);
      return { ...partsOf(page), inspector };
    });
    expect(errors).toEqual([]);
  },
});
