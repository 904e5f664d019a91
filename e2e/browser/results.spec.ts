import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import { CLI, server } from '../support/processes.ts';

async function runQuirk(open, name, args = {}) {
  const ui = await open(server('quirks'));
  await again(ui, name, args);
  return ui;
}

async function again(ui, name, args = {}) {
  await ui.select(name);
  for (const [path, value] of Object.entries(args)) await ui.field(path).fill(String(value));
  await ui.run();
}

test('each outcome looks like what it is', async ({ open }) => {
  const ui = await open(server('quirks'));
  for (const [name, words] of [
    ['structured_only', /structured.*ok: true/],
    ['empty', 'finished, and its result is empty'],
    ['digits', /big: 9007199254740993.*one: 1\.0/],
    ['prints', 'done anyway'],
    ['glues', /hang[\s\S]*glued reply/],
    ['breaks_schema', /total[\s\S]*"many"/],
    ['refuses', /protocol error -32603.*handler blew up.*server's own code failed/],
    ['fails', /tool error.*The tool reported an error.*it went wrong/],
  ]) {
    await again(ui, name);
    await expect(ui.result).toContainText(words);
  }
  await expect(ui.result).not.toContainText(/outputSchema|structuredContent/);
  await ui.filterLog('status:error');
  await expect(ui.rows).toHaveText([/refuses.*protocol error/, /fails.*tool error/]);
  await ui.expectAccessible();
  await ui.select('breaks_schema');
  await expect(ui.result.getByRole('alert')).toContainText(/outputSchema[\s\S]*total|total[\s\S]*outputSchema/);
});

test('a running call can be cancelled, and a silent one times out', async ({ open, page }) => {
  const ui = await runQuirk(open, 'progresses', { steps: 1000, ms: 50 });
  await expect(ui.result.getByRole('progressbar')).toHaveAttribute('max', '1000');
  await ui.button('Cancel').click();
  await expect(ui.result).toContainText('Cancelled by the user');
  await ui.tab('Server').click();
  await page.getByLabel('Timeout in seconds').fill('0.3');
  await ui.expectAccessible();
  await again(ui, 'sleeps');
  await expect(ui.result).toContainText(/timed out.*did not answer in time/);
});

test('known blocks are rendered, an unknown one is raw, a blob downloads and a link opens', async ({ open, page }) => {
  const ui = await runQuirk(open, 'mixed');
  await expect(ui.result).toContainText(/unknown or malformed block.*unheard of/);
  await expect(ui.result.locator('img')).toHaveJSProperty('naturalWidth', 1);
  const downloading = page.waitForEvent('download');
  await ui.button('Download').last().click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe('binary bytes');
  await ui.button('quirk://unlisted').click();
  await expect(ui.result).toContainText('read 1 of quirk://unlisted');
});

test('a line of 11 MB can be searched and saved, 500 blocks are all there, and 100,000 levels stay readable', async ({
  open,
  page,
}) => {
  const ui = await runQuirk(open, 'huge', { mb: 11 });
  await expect(ui.result).toContainText(/11\.0 MB.*start xxx/);
  await ui.result.getByLabel('Find').fill('very end');
  await expect(ui.result.locator('mark').first()).toBeInViewport();
  const downloading = page.waitForEvent('download');
  await ui.button('Save text').click();
  expect(readFileSync(await (await downloading).path())).toHaveLength(11_000_019);
  await again(ui, 'blocks', { count: 500 });
  await expect(ui.result).toContainText('block number 500.');
  await again(ui, 'deep');
  await expect(ui.result.getByRole('treeitem').first()).toHaveText('[1]');
  await ui.tab('Raw').click();
  await ui.result.getByLabel('Find').fill('bottom');
  await expect(ui.result.locator('mark').first()).toBeInViewport();
});

test('an array of objects is a table, and a tree can be searched and walked', async ({ open }) => {
  const ui = await open(['demo']);
  await ui.run();
  await expect(ui.result.getByRole('columnheader')).toHaveText(['id', 'name', 'light', 'thirsty']);
  await ui.expectAccessible();
  await ui.result.getByRole('button', { name: 'Tree' }).first().click();
  const tree = ui.result.getByRole('tree').first();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowLeft']) await tree.press(key);
  await expect(tree.getByRole('treeitem')).toHaveCount(2);
  await ui.rows.filter({ hasText: 'tools/list' }).click();
  await ui.log.getByLabel('Find').last().fill('weekdays');
  await expect(ui.log.getByRole('treeitem', { selected: true })).toHaveText('const: "weekdays"');
});

test("a call's timeline joins what happened in it, and runs can be compared and restored", async ({ open }) => {
  const ui = await runQuirk(open, 'logs');
  await ui.tab('Timeline').click();
  for (const words of ['tools/call', 'a line of stderr', 'a log message', 'logged'])
    await expect(ui.result.getByRole('row').filter({ hasText: words })).toHaveCount(1);
  await expect(ui.result.getByRole('row')).toHaveCount(4);
  await again(ui, 'echo', { text: 'one' });
  await again(ui, 'echo', { text: 'two' });
  await ui.tab('Runs').click();
  for (const number of [1, 2]) await ui.result.getByLabel(`Compare number ${number}`).check();
  await expect(ui.result).toContainText(/− "one".*\+ "two"/);
  await ui.expectAccessible();
  await ui.button('Restore').last().click();
  await expect(ui.field('text')).toHaveValue('one');
});

test('a copied command works, and curl has no secret, also without navigator.clipboard', async ({
  open,
  page,
  sandbox,
}) => {
  test.skip(process.platform === 'win32', 'The command is quoted for a POSIX shell');
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener('copy', (event) => Object.assign(window, { copied: event.clipboardData.getData('text/plain') }));
  });
  const { url } = await sandbox.listening(server('sdk2', 'http'));
  const ui = await open(['--header', 'X-Api-Key: hunter2hunter2', url]);
  await again(ui, 'headers', { zone: "it's; $HOME" });
  async function runCopied(form) {
    await page.evaluate(() => Object.assign(window, { copied: '' }));
    await ui.result.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByRole('menuitem', { name: form }).click();
    const copied = await (await page.waitForFunction(() => window.copied)).jsonValue();
    expect(copied).not.toContain('hunter2');
    const line = copied.replace(/^mcp-inspector/, `"${process.execPath}" "${CLI}"`).replace(/^curl/, 'printf "%s\\n"');
    return (await sandbox.start(['sh', '-c', line]).exited).stdout;
  }
  expect(JSON.parse(await runCopied('as a command'))['mcp-param-zone']).toBe("it's; $HOME");
  const curlWords = (await runCopied('as curl')).trim().split('\n');
  expect(curlWords).toEqual(expect.arrayContaining([url, 'X-Api-Key: ***', 'Mcp-Name: headers']));
  expect(JSON.parse(curlWords.at(-1)).params.arguments).toEqual({ zone: "it's; $HOME" });
});

test("a server's markup, script links and remote images stay text", async ({ open, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const ui = await runQuirk(open, 'hostile');
  await expect(ui.result.locator('strong')).toHaveText('bold');
  await expect(ui.result).toContainText('<img src=x onerror=');
  await expect(page.locator('img, a[href^="javascript"]')).toHaveCount(0);
  expect([await page.evaluate(() => window.pwned), requests.filter((url) => url.includes('x.png'))]).toEqual([
    undefined,
    [],
  ]);
});
