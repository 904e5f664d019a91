import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser-test.ts';
import { CLI } from '../support/processes.ts';
import { protectedServer } from '../support/protected-server.ts';

async function signIn({ page, button }) {
  const opened = page.context().waitForEvent('page');
  await button('Sign in').click();
  await (await opened).getByRole('button', { name: 'Allow' }).click({ noWaitAfter: true });
}

const stepsOf = ({ page }) => page.getByRole('list', { name: 'Sign-in steps' }).getByRole('listitem');

function everythingUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
}

test('one button signs in, the token is refreshed, and the command line shares the login', async ({
  open,
  sandbox,
}) => {
  const { url, grants, secrets } = await protectedServer(sandbox, { tokenSeconds: 4 });
  const app = await open([url]);
  await expect(app.button('Sign in')).toBeVisible();
  await app.page.reload();
  await signIn(app);
  await app.select('whoami');
  await expect(async () => {
    await app.run();
    expect(grants).toContain('refresh_token');
  }).toPass();
  await expect(app.result).toContainText('You are ada');

  await app.tab('Auth').click();
  await expect(stepsOf(app).filter({ hasText: /^Refresh/ })).toContainText('Got a JWT');
  const logs = everythingUnder(join(sandbox.stateFolder, 'logs'));
  for (const secret of secrets) expect(logs).not.toContain(secret);

  // Several processes find the token expired at once. A second use of one refresh token would end the login.
  const before = grants.length;
  await expect(async () => {
    const calls = await Promise.all([1, 2, 3].map(() => sandbox.run(['call', 'whoami', url])));
    expect.soft(calls.map(({ stdout }) => stdout.trim())).toEqual(Array(3).fill('You are ada'));
    expect(grants.length).toBeGreaterThan(before);
  }).toPass();

  await app.button('Sign out').click();
  await expect(app.button('Sign in')).toBeVisible();
  expect((await sandbox.run(['call', 'whoami', url])).code).toBe(3);
});

test('a call that needs another scope waits for it and goes on, and each step is shown', async ({ open, sandbox }) => {
  const { url } = await protectedServer(sandbox);
  const app = await open([url]);
  await signIn(app);
  await app.select('write');
  await app.run();
  await app.button('Not now').click();
  await expect(app.result).toContainText('The sign-in was cancelled.');
  await app.run();
  await expect(app.page.getByRole('region', { name: 'Sign-in' })).toContainText('notes:write');
  await signIn(app);
  await expect(app.result).toContainText('Written');

  await app.tab('Auth').click();
  await expect(stepsOf(app)).toHaveText([
    /403 insufficient_scope/,
    /Resource metadata/,
    /Authorization server/,
    /Registered as/,
    /Authorization request/,
    /right state and iss/,
    /Got a JWT for notes:read notes:write/,
    /accepts the token/,
  ]);
  await expect(app.page.getByRole('region', { name: 'Login' })).toContainText(`aud${url}`);
  await app.expectAccessible();
  await stepsOf(app).nth(6).getByRole('button').click();
  await expect(app.page.getByText('code_verifier=***').first()).toBeVisible();
});

test('the step that failed says what to change', async ({ open, sandbox }) => {
  const { url } = await protectedServer(sandbox, { audience: 'some-api' });
  const app = await open([url]);
  await signIn(app);
  await expect(app.page.getByText(`The token's audience is some-api, not ${url}.`).first()).toBeVisible();
  await app.button('Steps and settings').click();
  const failed = stepsOf(app).filter({ has: app.page.getByRole('img', { name: 'failed' }) });
  await expect(failed).toHaveText([/Request with the token.*audience is some-api/]);
});

test('client credentials are set in the page, and the secret is not written to disk', async ({ open, sandbox }) => {
  const robot = {
    client_id: 'robot',
    client_secret: 'open-sesame',
    grant_types: ['client_credentials'],
    response_types: [],
    redirect_uris: [],
  };
  const app = await open([(await protectedServer(sandbox, { clients: [robot] })).url]);
  await app.button('Steps and settings').click();
  await app.field('Sign in as').selectOption('client_credentials');
  await app.field('Client id').fill('robot');
  await app.field('Client secret').fill('open-sesame');
  await app.button('Apply and reconnect').click();
  await expect(app.page.getByRole('region', { name: 'Login' })).toContainText('robot');

  // The page has only the secret's mask now, and applying that must keep the secret.
  await app.page.reload();
  await app.field('Scopes').fill('notes:write');
  await app.button('Apply and reconnect').click();
  await expect(app.page.getByRole('region', { name: 'Login' })).toContainText('notes:write');
  await app.inspector.stop();
  expect(everythingUnder(sandbox.stateFolder)).not.toContain('open-sesame');
});

test('a terminal signs in through the browser, and its recording holds no token', async ({ page, sandbox }) => {
  test.skip(process.platform !== 'linux', "util-linux's script provides the terminal");
  const { url, secrets } = await protectedServer(sandbox);
  const command = `"${process.execPath}" "${CLI}" call echo_token --record saved.jsonl ${url}`;
  const terminal = sandbox.start(['script', '-qec', command, '/dev/null'], { env: { MCP_AUTO_OPEN_ENABLED: 'false' } });
  const [, link] = await terminal.prints(/Waiting for you at:\s+(\S+)\s/);
  await page.goto(link);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect(page.getByRole('heading')).toHaveText('Back to the inspector');
  expect(await terminal.exited).toMatchObject({ code: 0, stdout: expect.stringContaining(secrets[1]) });
  const recording = readFileSync(join(sandbox.folder, 'saved.jsonl'), 'utf8');
  for (const secret of secrets) expect(recording).not.toContain(secret);

  expect((await sandbox.run(['call', 'whoami', '--relogin', url])).code).toBe(3);
});
