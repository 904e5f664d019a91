// One driver per product; scenarios know nothing else about it.
//   launch(serverCommand, port) -> { argv, env }   may use ports port..port+2
//   open(page, url)             load the app, up to where the user would connect
//   connect(page) -> clicks     do whatever it takes to bring up the tool list
//   selectTool(page, name), fill(page, args), run(page), focusFilter(page)
//   logCount(page)              how many flood messages the user can still get to
//   listShows(name), resultShows(text)   run IN THE PAGE on every frame: keep them cheap and closure-free
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';

const token = randomBytes(32).toString('hex');

/** Clicks on the first frame the element exists, so Playwright's retry back-off is not charged to the product. */
const clickAsap = (page, selector, text = '') =>
  page.waitForFunction(
    ([selector, text]) => {
      const element = [...document.querySelectorAll(selector)].find(
        (e) => !e.disabled && e.textContent.trim().startsWith(text),
      );
      element?.click();
      return Boolean(element);
    },
    [selector, text],
  );

export const official = (script) => ({
  launch: (server, port) => ({
    argv: [process.execPath, script, '--web', ...server],
    env: {
      HOST: '127.0.0.1',
      CLIENT_PORT: port,
      MCP_SANDBOX_PORT: port + 1,
      MCP_APP_ORIGIN_PORT: port + 2,
      MCP_AUTO_OPEN_ENABLED: 'false',
      MCP_INSPECTOR_SECRET_STORE: 'memory',
      MCP_INSPECTOR_API_TOKEN: token,
    },
  }),
  async open(page, url) {
    await page.goto(url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('input[aria-label^="Connect or disconnect"]'));
  },
  async connect(page) {
    await clickAsap(page, 'input[aria-label^="Connect or disconnect"]');
    await clickAsap(page, 'header input[type=radio][value=Tools]');
    return 2;
  },
  selectTool: (page, name) =>
    page.locator(`[data-testid=tools-screen] button:has(p:text-is("${name}"))`).first().click(),
  async fill(page, args) {
    for (const [name, value] of Object.entries(args))
      await page.getByRole('textbox', { name, exact: true }).fill(String(value));
  },
  run: (page) => page.locator('[data-variant=gridLead] button:has-text("Execute Tool")').click(),
  focusFilter: (page) => page.locator('input[placeholder="Search tools..."]').focus(),
  // The log is not virtualised, so everything it keeps is in the DOM.
  logCount: (page) => page.evaluate(() => new Set(document.body.textContent.match(/flood message \d+/g)).size),
  listShows: (name) =>
    Array.prototype.slice
      .call(document.querySelectorAll('[data-testid=tools-screen] button'), 0, 30)
      .some((b) => b.textContent === name),
  resultShows: (text) =>
    [...document.querySelectorAll('[data-variant=gridSide] :is(pre, .ace_line)')].some((e) =>
      e.textContent.slice(0, 200).includes(text),
    ),
});

export const CLI = join(import.meta.dirname, '../../dist/cli.cjs');

export const ours = {
  launch: (server, port) => ({ argv: [process.execPath, CLI, '--no-open', '--port', port, ...server], env: {} }),
  open: (page, url) => page.goto(url, { waitUntil: 'commit' }),
  connect: () => 0,
  selectTool: (page, name) =>
    page
      .getByRole('listbox', { name: 'Tools' })
      .getByRole('option', { name: new RegExp(`^${name}`) })
      .first()
      .click(),
  async fill(page, args) {
    for (const [name, value] of Object.entries(args)) await page.getByLabel(name, { exact: true }).fill(String(value));
  },
  run: (page) =>
    page
      .getByRole('button', { name: /^Run\b/ })
      .first()
      .click(),
  focusFilter: (page) => page.getByLabel('Filter tools').focus(),
  async logCount(page) {
    await page.getByLabel('Filter log').fill('"flood message"');
    await page.waitForTimeout(1500);
    const status = await page.getByRole('region', { name: 'Log' }).getByRole('status').textContent();
    return parseInt(status.replaceAll(',', ''), 10);
  },
  listShows: (name) =>
    [...document.querySelectorAll('[aria-label="Tools"] [role=option]')].some((e) => e.textContent.startsWith(name)),
  resultShows: (text) => document.querySelector('[aria-label="Result"]')?.textContent.includes(text),
};

/** The least that a page can do. It has no form, and keeps no log. */
export const floor = {
  ...ours,
  launch: (server, port) => ({
    argv: [process.execPath, join(import.meta.dirname, 'floor-page.js'), port, ...server],
    env: {},
  }),
  selectTool: (page, name) => page.evaluate((tool) => Object.assign(window.call, { name: tool }), name),
  fill: (page, args) => page.evaluate((given) => Object.assign(window.call, { arguments: given }), args),
  focusFilter: undefined,
  logCount: () => 0,
};
