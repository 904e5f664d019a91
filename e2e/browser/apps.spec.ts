import { createServer } from 'node:http';
import { expect, test } from '../support/browser-test.ts';
import { pageApi, protocolsFor, tokenOf } from '../support/page-api.ts';
import { DEMO, reference, server } from '../support/processes.ts';

const appIn = (ui) => ui.result.frameLocator('iframe').frameLocator('iframe');
const view = (ui, name) => ui.result.getByRole('tab', { name }).click();

/** Runs a tool of the test server, and gives a function that runs code inside its app. */
async function start(ui, tool) {
  await ui.select(tool);
  await ui.run();
  const heading = appIn(ui).getByRole('heading', { name: 'Ready' });
  await heading.waitFor();
  const frame = await (await heading.elementHandle()).ownerFrame();
  return (code, argument) => frame.evaluate(code, argument);
}

async function expectRow(ui, filter, text) {
  await ui.filterLog(filter);
  await expect(ui.rows.filter({ hasText: text }).first()).toBeVisible();
}

test("the SDK's example app calls its own tool, and leaves the user's run as it is", async ({ open, page }) => {
  const ui = await open(reference('basic-vanillajs', '--stdio'));
  await ui.select('get-time');
  await ui.run();
  const app = appIn(ui);
  const time = app.locator('#server-time');
  await expect(time).toHaveText(/^\d{4}-/);
  const first = await time.textContent();
  await app.locator('#message-text').fill('typed before the call');
  await app.getByRole('button', { name: 'Get Server Time' }).click();
  await expect(time).not.toHaveText(first);
  await expect(ui.result).toContainText(first);
  await expect(ui.result.getByRole('tab', { name: 'Runs' })).toHaveText(/Runs\s*1/);
  await expect(ui.result.getByRole('note')).toHaveCount(0);

  await view(ui, 'Timeline');
  for (const row of [
    /→ resources\/read ui:/,
    'app ui/initialize',
    /app tools\/call\s+get-time/,
    'app reply to tools/call',
  ])
    await expect(ui.result.getByRole('row').filter({ hasText: row })).toHaveCount(1);
  await expect(ui.result.getByRole('row').filter({ hasText: '→ tools/call get-time' })).toHaveCount(2);
  await view(ui, 'Rendered');
  await app.getByRole('button', { name: 'Send Message' }).click();
  await expect(ui.result.getByRole('note')).toContainText('typed before the call');
  await app.getByRole('button', { name: 'Send Log' }).click();
  await expectRow(ui, 'kind:app notifications/message', 'This is log text.');

  await expectRow(ui, 'blocked', 'script-src blocked eval');

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(app.locator('html')).toHaveAttribute('data-theme', 'dark');
  await ui.expectAccessible();
});

for (const revision of ['2026-07-28', '2025-11-25']) {
  test(`the demo's app waters a plant, and fits its frame at phone width, in ${revision}`, async ({ open }) => {
    const ui = await open(['--protocol', revision, ...DEMO]);
    await ui.select('show_shelf');
    await ui.run();
    const app = appIn(ui);
    await app.getByRole('button', { name: 'Water Monstera' }).click();
    await expect(app.getByRole('status')).toHaveText('1 of 4 plants need water.');
    await expect(ui.result).toContainText('2 of 4 plants need water.');
    await ui.button('Phone width').click();
    const fit = () => app.locator('html').evaluate((root) => [innerWidth, innerHeight - root.offsetHeight]);
    await expect.poll(fit).toEqual([375, 0]);
  });
}

test("an app's requests respect visibility, keep the server's errors, and can be cancelled", async ({ open }) => {
  const ui = await open(server('apps'));
  const inApp = await start(ui, 'plain');
  const call = (name) => inApp((name) => request('tools/call', { name }), name);
  expect((await call('for_app')).result.content[0].text).toBe('for the app');
  expect((await call('for_model')).error.message).toContain('visibility does not include "app"');
  await expect(ui.result).toContainText('An app may not call for_model');
  const read = await inApp(() => request('resources/read', { uri: 'ui://missing' }));
  expect(read.error).toEqual({ code: -32602, message: 'No such resource' });
  await ui.filterLog('name:for_model');
  await expect(ui.rows).toHaveCount(0);

  await inApp(() => void request('tools/call', { name: 'slow' }, 7));
  await expectRow(ui, 'name:slow status:pending', 'slow');
  await inApp(() => post({ method: 'notifications/cancelled', params: { requestId: 7 } }));
  await expectRow(ui, 'name:slow status:cancelled', 'slow');
});

test('an app starts before its result, hears of a cancellation, and is told before its teardown', async ({ open }) => {
  const ui = await open(server('apps'));
  const inApp = await start(ui, 'slow');
  await ui.button('Cancel').click();
  await expect.poll(() => inApp(() => heard.map(({ method }) => method))).toContain('ui/notifications/tool-cancelled');
  await ui.button('Reload the app').click();
  await expectRow(ui, 'teardown', /app reply to ui\/resource-teardown\s+{"saved":true}/);
  await ui.filterLog('method:resources/read');
  await expect(ui.rows).toHaveCount(2);
});

test('a link opens only when the user clicks it, and only on the web', async ({ open, page, sandbox }) => {
  const site = await sandbox.serve(createServer((_, response) => response.end('linked')));
  const ui = await open(server('apps'));
  const inApp = await start(ui, 'plain');
  const openLink = (url) => inApp((url) => request('ui/open-link', { url }), url);
  expect((await openLink('javascript:alert(1)')).result).toEqual({ isError: true });
  expect(await inApp((url) => window.open(url), site)).toBeNull();
  const dismissed = openLink(site);
  await ui.button('Dismiss').click();
  expect((await dismissed).result).toEqual({ isError: true });
  expect(page.context().pages()).toHaveLength(1);

  const opened = openLink(site);
  const [tab] = await Promise.all([page.context().waitForEvent('page'), ui.result.getByRole('link').click()]);
  await expect(tab.locator('body')).toHaveText('linked');
  expect((await opened).result).toEqual({});
});

test('the declared policy is a header, and what it blocks is explained', async ({ open, page, sandbox }) => {
  const reached = [];
  const mock = () =>
    sandbox.serve(
      createServer((request, response) => {
        reached.push(request.url);
        response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end();
      }),
    );
  const [allowed, other] = [await mock(), await mock()];
  const ui = await open(server('apps', allowed));
  const served = page.waitForResponse(/\/\/localhost:/);
  const inApp = await start(ui, 'declaring');
  const policy = (await served).headers()['content-security-policy'];
  expect(policy).toContain(`connect-src ${allowed};`);
  expect(policy).not.toContain('unsafe-eval');
  await expect(ui.result).toContainText('Left out of _meta.ui.csp.connectDomains');

  await inApp((urls) => Promise.allSettled(urls.map((url) => fetch(url))), [`${allowed}/yes`, `${other}/no`]);
  expect(reached).toEqual(['/yes']);
  const features = await inApp(() =>
    ['geolocation', 'camera'].map((name) => document.featurePolicy.allowsFeature(name)),
  );
  expect(features).toEqual([true, false]);
  const advice = `Add ${other} to the resource's _meta.ui.csp.connectDomains.`;
  await expect(ui.result).toContainText(advice);
  await view(ui, 'Timeline');
  await expect(ui.result.getByRole('row').filter({ hasText: advice })).toHaveCount(1);
});

test("an app can't reach the page, its token, its API or the origin of another server's app", async ({
  open,
  page,
}) => {
  const ui = await open(server('apps'));
  const { origin } = new URL(page.url());
  const inApp = await start(ui, 'greedy');
  const attempts = await inApp(
    async ({ origin, protocol }) => {
      const framed = (src) =>
        new Promise((onload) =>
          document.body.append(Object.assign(document.createElement('iframe'), { src, onload })),
        ).then(({ target }) => target.contentWindow.document.title);
      const tries = {
        page: () => top.document.title,
        storage: () => top.localStorage.length,
        navigation: () => Object.assign(top.location, { href: `${origin}/elsewhere` }),
        files: () => fetch(origin),
        framedPage: () => framed(origin),
        unguardedDocument: () => framed(`${location.origin}/nothing`),
        // Even an app that had learnt the token is refused for its origin.
        socket: () =>
          new Promise((onopen, onerror) =>
            Object.assign(new WebSocket(`${origin.replace('http', 'ws')}/api/socket`, ['mcp-inspector', protocol]), {
              onopen,
              onerror,
            }),
          ),
        ownDocument: () => parent.document.title,
      };
      const outcomes = await Promise.allSettled(Object.values(tries).map(async (attempt) => attempt()));
      const succeeded = Object.keys(tries).filter((_, position) => outcomes[position].status === 'fulfilled');
      return { succeeded, seen: JSON.stringify([heard, location, document.referrer, document.cookie]) };
    },
    { origin, protocol: protocolsFor(tokenOf(ui.inspector.url))[1] },
  );
  expect(attempts.succeeded).toEqual(['ownDocument']);
  expect(attempts.seen).not.toContain(tokenOf(ui.inspector.url));

  const originOfApp = async () => (await start(ui, 'plain'))(() => location.origin);
  const first = await originOfApp();
  const api = await pageApi(ui.inspector.url);
  const [command, ...args] = server('apps', 'http://localhost');
  await api.ask('sessions/connect', { server: { target: { type: 'command', command, args } } });
  await page.getByRole('button', { name: /^ready apps/ }).click();
  await page.getByRole('menuitem', { name: 'http://localhost' }).click();
  expect(new Set([origin, first, await originOfApp()]).size).toBe(3);
});

test('an app that fails says why, and leaves the ordinary result', async ({ open, page }) => {
  const ui = await open(server('apps'));
  // Playwright reports an app's errors as the page's.
  page.removeAllListeners('pageerror');
  for (const [tool, why] of [
    ['missing', /The server would not give ui:\/\/missing: No such resource/],
    ['mistyped', /has the mimeType "text\/html"/],
    ['throwing', /has not initialised.*at its line 3: .*connectt is not defined.*no valid ui\/initialize/],
  ]) {
    await ui.select(tool);
    await ui.run();
    await expect(ui.result.getByRole('region', { name: 'App' }).getByRole('alert')).toHaveText(why);
    await expect(ui.result.getByText(`the result of ${tool}`)).toBeVisible();
  }
});

test('showing an app does not start a server that was stopped', async ({ open }) => {
  const ui = await open(server('apps'));
  await start(ui, 'plain');
  const api = await pageApi(ui.inspector.url);
  await api.ask('session/stop');
  await ui.button('Reload the app').click();
  await expect(ui.result).toContainText('The server is not running. Restart it, then reload the app.');
  expect((await api.state()).phase).toBe('stopped');
});
