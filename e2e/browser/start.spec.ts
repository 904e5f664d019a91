import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { joinCommandLine } from '@mcp-inspector/target';
import { expect, test } from '../support/browser-test.ts';
import { entryOf, SECRET, writeConfig } from '../support/host-configs.ts';
import { server } from '../support/processes.ts';

const LINE = 'Command, URL or config';
const QUIRKS = server('quirks');

async function whoami(app) {
  await app.select('whoami');
  await app.run();
  await app.result.getByRole('tab', { name: 'Raw' }).click();
  return app.result;
}

async function backToStart({ page }) {
  await page.getByTitle('Servers').click();
  await page.getByRole('menuitem', { name: 'Connect to another server' }).click();
}

async function paste(app, text) {
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await app.field(LINE).press('ControlOrMeta+a');
  await app.field(LINE).press('ControlOrMeta+v');
}

test("hosts' servers are listed with their mistakes, and one click connects", async ({ open, sandbox }) => {
  writeConfig(sandbox, '.mcp.json', { notes: entryOf(QUIRKS), '<b>broken': { type: 'htp' } });
  writeConfig(sandbox, '.claude.json', { notes: { command: 'old' } });
  const app = await open([]);
  const [project, user] = [0, 1].map((index) => app.page.getByRole('region', { name: 'Claude Code' }).nth(index));
  await expect(project).toContainText('quirks.js');
  await expect(project.getByRole('listitem', { name: '<b>broken' })).toContainText('Did you mean "http"?');
  await expect(user).toContainText('shadowed');
  await app.expectAccessible();
  await project.getByRole('button', { name: 'Connect to notes' }).click();
  await expect(app.list()).toContainText('whoami');
  await backToStart(app);
  await app.page.getByRole('region', { name: 'Open' }).getByRole('button').click();
  await expect(app.list()).toBeVisible();
});

test('a typed command survives a reload, and is recent next time without its secret', async ({ open, sandbox }) => {
  const app = await open([]);
  await app.field(LINE).fill('node "unclosed');
  await app.field(LINE).press('Enter');
  await expect(app.page.getByRole('alert')).toContainText('no closing one');
  await app.field(LINE).fill(`LEVEL=typed-level ${joinCommandLine(QUIRKS)}`);
  await app.field('Variable 1 name').fill('PIN');
  await app.field('Variable 1 value').fill(SECRET);
  await app.button('Variable 1 is a secret').click();
  await app.page.reload();
  await expect(app.field('Variable 1 value')).toHaveValue(SECRET);
  expect(await app.page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(SECRET);
  await app.field(LINE).press('Enter');
  await expect(await whoami(app)).toContainText('typed-level');
  const recent = join(sandbox.stateFolder, 'recent.json');
  await expect.poll(() => existsSync(recent)).toBe(true);
  expect(readFileSync(recent, 'utf8')).not.toContain(SECRET);

  await app.inspector.stop();
  const next = await open([]);
  await next.button('Connect to quirks').click();
  await next.field('PIN').fill('asked-again');
  await next.button('Continue').click();
  await expect(await whoami(next)).toContainText('asked-again');
});

test('what is pasted is spread over the form', async ({ open, sandbox }) => {
  const { url } = await sandbox.listening(server('sdk1', 'http'));
  const app = await open([]);
  await paste(app, `"a": {"command": "x", "env": {"A": "1"}}, "b": {"command": "y"},`);
  await app.page.getByRole('group').getByRole('button', { name: /^a/ }).click();
  await expect(app.field('Variable 1 name')).toHaveValue('A');
  await paste(app, `claude mcp add --transport http notes ${url} --header "X-Team: core"`);
  await expect(app.field(LINE)).toHaveValue(url);
  await expect(app.field('Header 1 value')).toHaveValue('core');
  await expect(app.field('Transport')).toHaveValue('http');
  await app.button('Connect').click();
  await expect(app.list().getByRole('option').first()).toBeVisible();
});

test('a saved server is added, edited and removed, and its secret never reaches the page', async ({
  open,
  sandbox,
  page,
}) => {
  const file = writeConfig(sandbox, 'catalog.json', {
    notes: entryOf([...QUIRKS, '--token', SECRET], { env: { API_KEY: SECRET }, note: 'mine' }),
  });
  const saved = () => JSON.parse(readFileSync(file, 'utf8')).mcpServers;
  let received = '';
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)));
  const app = await open(['--catalog', file]);
  await app.button('Edit notes').click();
  await app.field('Variable 2 name').fill('LEVEL');
  await app.field('Name').fill('renamed');
  await app.button('Save').click();
  await expect(app.button('Connect to renamed')).toBeVisible();
  expect(saved()).toEqual({
    renamed: entryOf([...QUIRKS, '--token', SECRET], { env: { API_KEY: SECRET, LEVEL: '' }, note: 'mine' }),
  });
  expect(received).toContain('API_KEY');
  expect(received).not.toContain(SECRET);

  await app.field(LINE).fill('http://127.0.0.1:9/mcp');
  await app.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('needs a name');
  await app.field('Name').fill('remote');
  await app.button('Save').click();
  await app.button('Remove renamed').click();
  await app.button('Remove it').click();
  await expect(app.button('Connect to renamed')).toBeHidden();
  expect(saved()).toEqual({ remote: { url: 'http://127.0.0.1:9/mcp' } });
});

test('launching as the host shows the failure that the host has, and names the difference', async ({
  open,
  sandbox,
}) => {
  writeConfig(sandbox, 'local.mjs', `import ${JSON.stringify(new URL('../servers/quirks.js', import.meta.url))};`);
  const config = writeConfig(sandbox, 'claude_desktop_config.json', {
    notes: entryOf([process.execPath, 'local.mjs']),
  });
  const app = await open(['--config', config]);
  await expect(app.list()).toContainText('whoami');
  await backToStart(app);
  await app.field('Launch as the host does').check();
  await app.button('Connect to notes').click();
  await expect(app.page.getByRole('note').filter({ hasText: 'Launched as Claude Desktop does' })).toContainText(
    'root folder',
  );
  await expect(app.page.getByText(/Cannot find module/).first()).toBeVisible();
});

test('a running server is exported and saved from its tab', async ({ open, sandbox }) => {
  const app = await open(['-e', `API_KEY=${SECRET}`, ...QUIRKS]);
  await app.tab('Server').click();
  await app.button('Export to a host').click();
  const dialog = app.page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText(`claude mcp add --env 'API_KEY=\${API_KEY}'`);
  await dialog.getByLabel('Export to').selectOption('Cursor');
  await dialog.getByLabel('Through the tap').check();
  await expect(dialog).toContainText('"tap"');
  await expect(dialog.getByRole('link')).toHaveAttribute('href', /^cursor:/);
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');

  await app.button('Save this server').click();
  await app.field('Name to save it under').fill('mine');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByText('--server mine')).toBeVisible();
  expect((await sandbox.run(['list', 'tools', '--server', 'mine'])).stdout).toContain('whoami');
});
