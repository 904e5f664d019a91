import { expect, test } from '../support/browser-test.ts';
import { server } from '../support/processes.ts';
import { hostOf, tapUrl } from '../support/taps.ts';

const tapsIn = (page) => page.getByRole('region', { name: 'Taps' }).getByRole('button');

test('taps are listed live and past, whether they started before the inspector or after', async ({
  open,
  page,
  sandbox,
}) => {
  await (await hostOf(sandbox, server('faulty'))).stop();
  const earlier = await hostOf(sandbox, server('quirks'));
  const ui = await open([]);
  await expect(tapsIn(page)).toHaveText([/quirks.*live$/, /faulty.*kB/]);
  await hostOf(sandbox, server('sdk1'));
  await expect(tapsIn(page)).toHaveText([/sdk1.*live$/, /quirks.*live$/, /faulty.*kB/]);
  await ui.expectAccessible();
  await earlier.stop();
  await expect(tapsIn(page)).toHaveText([/sdk1.*live$/, /quirks.*kB/, /faulty.*kB/]);
  await tapsIn(page).last().click();
  await expect(ui.list().getByRole('option')).toHaveCount(3);
  await ui.tab('Check').click();
  await expect(page.getByRole('main')).toContainText('dangling-ref');
});

test('a live tap is followed, and a pending call shows its running time', async ({ open, page, sandbox }) => {
  const ui = await open(server('quirks'));
  const host = await hostOf(sandbox, server('sdk1'));
  await page.getByRole('button', { name: /1 tap/ }).click();
  await page.getByRole('menuitem', { name: /live tap/ }).click();
  await ui.select('add');
  host.call('add', { a: 2, b: 3 });
  await expect(ui.result).toContainText('sum 5');
  await expect(page.getByRole('main').getByRole('tree')).toContainText(/a: 2.*b: 3/);
  await ui.tab('Timeline').click();
  await expect(ui.result).toContainText('tools/call');
  host.call('wait');
  const waiting = ui.rows.filter({ hasText: 'tools/call wait' });
  await expect(waiting).toContainText(/pending[\d.]+ m?s/);
  await expect(waiting).not.toHaveText(await waiting.textContent());
  await ui.select('wait');
  await ui.expectAccessible();
  await host.stop();
  await expect(waiting).toContainText('cancelled');
  await expect(page.getByRole('img', { name: 'recorded' }).first()).toBeVisible();
});

test('one click starts our own connection, with the call’s arguments in the form', async ({ open, page, sandbox }) => {
  const env = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  const host = await hostOf(sandbox, server('sdk1'), { env: { ...env, MCP_INSPECTOR_HOME: sandbox.stateFolder } });
  host.call('add', { a: 20, b: 22 });
  await host.replied();
  host.call('add', { a: 1, b: 1 });
  const ui = await open([]);
  await tapsIn(page).click();
  await ui.rows.filter({ hasText: '"a":20' }).click();
  await ui.button('Connect to this server').click();
  await expect(ui.button('Run')).toBeEnabled();
  await expect(ui.field('a')).toHaveValue('20');
  await ui.field('b').fill('30');
  await ui.run();
  await expect(ui.result).toContainText('sum 50');
  expect(host.output.stdout).not.toContain('sum 50');
});

test('our own connection gets the host’s variables, and asks for its secrets', async ({ open, page, sandbox }) => {
  const source = 'console.error("got", process.env.PYTHONPATH, process.env.API_KEY); process.stdin.resume()';
  const env = { PYTHONPATH: 'from-the-host', API_KEY: 'the-hosts-key' };
  await sandbox.run(['tap', '--', process.execPath, '-e', source], { env });
  const ui = await open([]);
  await tapsIn(page).click();
  await ui.button('Connect to this server…').click();
  await page.getByLabel('API_KEY', { exact: true }).fill('typed-again');
  await ui.expectAccessible();
  await ui.button('Connect to this server').click();
  await expect(ui.log).toContainText('got from-the-host typed-again');
});

test('from an HTTP tap, our own connection goes to the server with the host’s headers', async ({
  open,
  page,
  sandbox,
}) => {
  const direct = (await sandbox.listening(server('sdk1', 'http'))).url;
  const { url } = await tapUrl(sandbox, direct);
  await sandbox.run(['call', 'headers', '--header', 'Authorization: Bearer hush-hush', '--header', 'X-Team: 7', url]);
  const ui = await open([]);
  await tapsIn(page).click();
  await ui.rows.filter({ hasText: 'tools/call headers' }).click();
  await ui.button('Connect to this server…').click();
  await page.getByLabel(/^authorization/).fill('typed-again');
  await ui.button('Connect to this server').click();
  await ui.run();
  for (const header of ['Bearer typed-again', 'x-team', new URL(direct).host])
    await expect(ui.result).toContainText(header);
});
