// Jobs of several steps, timed in the page. Each gives milliseconds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { partsOf } from '../support/browser-test.ts';
import { launchOptions } from '../support/find-browser.js';
import { pageApi } from '../support/page-api.ts';
import { Sandbox } from '../support/processes.ts';
import { scriptedModel } from '../support/scripted-model.ts';
import { timed } from './measure.js';
import { loadServer } from './rig.js';

const chore = (work) => async (size) => {
  const [sandbox, browser] = [new Sandbox(), await chromium.launch(launchOptions())];
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  await sleep(1000);
  async function open(args, options) {
    const { url } = await sandbox.inspector(args, options);
    await page.goto(url, { waitUntil: 'commit' });
    return url;
  }
  const shows = (selector, text) =>
    page.waitForFunction(
      ([where, what]) => document.querySelector(where)?.textContent.includes(what),
      [selector, text],
    );
  try {
    return await work(size, { ...partsOf(page), sandbox, open, shows });
  } finally {
    await Promise.all([browser.close(), sandbox.dispose()]);
  }
};

export function writeSuite(folder, count) {
  const call = (n) => ({
    name: `call ${n}`,
    tool: 'echo',
    arguments: { text: `${n}` },
    expect: { result: { content: [{ type: 'text', text: `${n}` }] } },
  });
  const file = join(folder, 'mcp-suite.json');
  writeFileSync(file, JSON.stringify({ version: 1, calls: Array.from({ length: count }, (_, n) => call(n)) }, null, 2));
  return file;
}

/** Claude Code's own file, which grows with the history of every project. */
export function writeConfig(folder, megabytes) {
  const project = { history: Array(100).fill({ display: 'x'.repeat(60), pastedContents: {} }), mcpServers: {} };
  const projects = Object.fromEntries(Array.from({ length: megabytes * 105 }, (_, n) => [`/projects/${n}`, project]));
  const file = join(folder, '.claude.json');
  writeFileSync(file, JSON.stringify({ projects, mcpServers: { 'found-notes': { command: 'node' } } }));
  return file;
}

export const discoveryInPage = chore((megabytes, { sandbox, open, shows }) => {
  writeConfig(sandbox.folder, megabytes);
  return timed(() => open([]).then(() => shows('body', 'found-notes')));
});

export const checkInPage = chore((tools, { open, tab, shows }) =>
  timed(async () => {
    const api = await pageApi(await open(loadServer(`tools=${tools}`)));
    await tab('Check').click();
    while ((await api.ask('check/state', {})).behind) await sleep(20);
    await shows('main', 'tokens');
  }),
);

export const testsInPage = chore(async (calls, { sandbox, open, tab, button, shows }) => {
  writeSuite(sandbox.folder, calls);
  await open(loadServer());
  await tab('Tests').click();
  await shows('main', ' calls');
  return timed(() =>
    button('Run all')
      .click()
      .then(() => shows('main', `${calls.toLocaleString('en')} passed`)),
  );
});

export const restartInPage = chore(async (tools, { sandbox, open, page, run, shows }) => {
  const script = join(sandbox.folder, 'server.mjs');
  copyFileSync(loadServer()[1], script);
  const ownStartMs = await timed(async () => {
    const server = spawn(process.execPath, [script, `tools=${tools}`]);
    server.stdin.end('{"id":1,"method":"tools/list"}\n');
    await once(server.stdout.resume(), 'end');
  });
  await open(['--watch', process.execPath, script, `tools=${tools}`]);
  await run();
  await page.getByLabel('Repeat after an edit').check();
  await sleep(2000);
  appendFileSync(script, "HANDLERS.echo = () => text('fresh result');");
  return (await timed(() => shows('[aria-label=Result]', 'fresh result'))) - ownStartMs;
});

export const chatTurnInPage = chore(async (turns, { sandbox, open, page, tab, shows }) => {
  const turn = (text) => [{ calls: [['echo', `{"text":"${'word '.repeat(200)}"}`]] }, { text }];
  const { env } = await scriptedModel(sandbox, [
    ...Array(turns).fill(turn('Earlier.')).flat(),
    ...turn('The last answer.'),
  ]);
  const api = await pageApi(await open(['--model', 'openai/x', ...loadServer()], { env }));
  for (let sent = 0; sent < turns; sent++) {
    await api.ask('chat/send', { system: '', withheldTools: [], message: { text: 'Go.', attachments: [] } });
    for (let state = { isRunning: true }; state.isRunning; ) {
      state = await api.ask('chat/state', { limit: 1 });
      if (state.awaiting)
        await api.ask('chat/decide', { ticket: state.awaiting.ticket, decision: { approved: true }, always: true });
    }
  }
  api.socket.close();
  await tab('Chat').click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Once more.');
  await sleep(1000);
  return timed(() => page.keyboard.press('Enter').then(() => shows('main', 'The last answer.')));
});
