// What the stdio tap costs, and how soon a large recording shows. Linux only (reads /proc).
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/find-browser.js';
import { CLI } from './drivers.js';
import { figure, home, medianOf, printRow, startTable, timed } from './measure.js';
import { median } from './page-scenarios.js';

const TAPPED_CAT = [process.execPath, CLI, 'tap', '--', 'cat'];
const STREAMED_BYTES = 300e6;

const message = (fields) => JSON.stringify({ jsonrpc: '2.0', ...fields });
const call = (id, text) => message({ id, method: 'tools/call', params: { name: 'echo', arguments: { text } } });
const reply = (id, text) => message({ id, result: { content: [{ type: 'text', text }] } });

/** For a measurement with several figures: the median of each, over three runs. */
async function mediansOf(measure) {
  const runs = [await measure(), await measure(), await measure()];
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

/** The server has a secret, as most do, so that the tap has something to look for in every line. */
function start([command, ...args]) {
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: home,
    MCP_INSPECTOR_HOME: join(home, 'state'),
    API_KEY: 'sk-bench-0123456789abcdef',
  };
  return spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
}

async function finish(child) {
  child.stdin.end();
  child.stdout.resume();
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${child.spawnargs.join(' ')} exited with ${code}`);
}

function echo(child) {
  child.stdin.write(`${call(1, 'hello')}\n`);
  return once(child.stdout, 'data');
}

async function roundTripMs(command) {
  const child = start(command);
  const ms = await medianOf(2000, () => timed(() => echo(child)));
  await finish(child);
  return ms;
}

async function firstEchoMs(command) {
  const before = performance.now();
  const child = start(command);
  await echo(child);
  const ms = performance.now() - before;
  await finish(child);
  return ms;
}

/** Against a Node that does nothing but answer, in turns so that both meet the same load. */
function startOverheadMs() {
  const bare = [process.execPath, '-e', 'require("node:fs").writeSync(1, "up"); process.stdin.resume()'];
  return medianOf(21, async () => (await firstEchoMs(TAPPED_CAT)) - (await firstEchoMs(bare)));
}

/** `cat` sends all of it back, so the tap passes and records each byte twice. */
async function stream(messageBytes) {
  const line = `${reply(1, 'the "quick" brown fox\n'.repeat(messageBytes / 25))}\n`;
  const block = Buffer.from(line.repeat(Math.ceil(2 ** 20 / line.length)));
  const blocks = Math.ceil(STREAMED_BYTES / 2 / block.length);
  const tap = start(TAPPED_CAT);
  await echo(tap);
  let left = blocks * block.length;
  const ms = await timed(async () => {
    for (let count = 0; count < blocks; count++) tap.stdin.write(block);
    for await (const chunk of tap.stdout.iterator({ destroyOnReturn: false })) {
      left -= chunk.length;
      if (left === 0) break;
    }
  });
  const peakMiB = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${tap.pid}/status`, 'utf8'))[1] / 1024;
  await finish(tap);
  // Or the next run would share the disk with the writing back of this one's log.
  rmSync(join(home, 'state'), { recursive: true });
  return { speed: (2 * blocks * block.length) / ms / 1000, peakMiB };
}

/** Calls and their replies, as `--record` writes them. */
function writeRecording(path, entries) {
  const target = { type: 'command', command: 'node', args: ['server.js'] };
  const created = new Date().toISOString();
  writeFileSync(
    path,
    `${JSON.stringify({ format: 'mcp-inspector-log', version: 1, source: 'tap', created, target })}\n`,
  );
  const line = (id, dir, json) => `{"t":${Date.parse(created) + id},"kind":"message","dir":"${dir}","json":${json}}\n`;
  const pair = (id) => line(id, 'out', call(id, `call ${id}`)) + line(id, 'in', reply(id, `call ${id}`));
  for (let first = 0; first < entries / 2; first += 5000)
    appendFileSync(path, Array.from({ length: 5000 }, (_, at) => pair(first + at)).join(''));
  return path;
}

/** From the command to the log's first row in a browser that is running already, and on to its last. */
async function open(path, entries, browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const before = performance.now();
  const inspector = start([process.execPath, CLI, 'open', path, '--no-open', '--port', '0']);
  try {
    const [line] = await once(createInterface(inspector.stdout), 'line');
    await page.goto(/http\S+/.exec(line)[0], { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('[role=row]')?.textContent.includes('tools/call'));
    const firstMs = performance.now() - before;
    const count = page.getByRole('region', { name: 'Log' }).getByRole('status');
    await count.getByText(`of ${(entries / 2).toLocaleString('en')}`).waitFor();
    return { firstMs, allMs: performance.now() - before };
  } finally {
    inspector.kill();
    await Promise.all([once(inspector, 'close'), page.close()]);
  }
}

async function tapRows() {
  const added = (await roundTripMs(TAPPED_CAT)) - (await roundTripMs(['cat']));
  const rows = [
    { name: 'Tap: added to a round trip', value: added, unit: 'ms', goal: 0.3 },
    { name: "Tap: added to Node's own start", value: await startOverheadMs(), unit: 'ms', goal: 30 },
  ];
  for (const [size, bytes] of Object.entries({ '1 kB': 1e3, '1 MB': 1e6 })) {
    const { speed, peakMiB } = await mediansOf(() => stream(bytes));
    rows.push(
      { name: `Tap: throughput, ${size} messages`, value: speed, unit: 'MB/s', goal: 100 },
      { name: `Tap: peak memory, ${size} messages`, value: peakMiB, unit: 'MiB', goal: 100 },
    );
  }
  return rows;
}

async function recordingRows() {
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  try {
    for (const entries of [100_000, 1_000_000]) {
      const path = writeRecording(join(home, `${entries}.jsonl`), entries);
      const { firstMs, allMs } = await mediansOf(() => open(path, entries, browser));
      const checkMs = await timed(() => finish(start([process.execPath, CLI, 'check', path])));
      const name = `Recording of ${entries.toLocaleString('en')} entries`;
      rows.push(
        { name: `${name}: first rows`, value: firstMs, unit: 'ms', goal: 1000 },
        { name: `${name}: all rows`, value: allMs, unit: 'ms' },
        { name: `${name}: check`, value: checkMs, unit: 'ms' },
      );
    }
  } finally {
    await browser.close();
  }
  return rows;
}

startTable('Work', 'Ours', 'Goal');
for (const { name, value, unit, goal } of [...(await tapRows()), ...(await recordingRows())]) {
  const isSpeed = unit === 'MB/s';
  const isShort = isSpeed ? value < goal : value > goal;
  if (isShort) process.exitCode = 1;
  printRow(
    name,
    figure(value, unit),
    goal ? `${isSpeed ? 'at least' : 'under'} ${figure(goal, unit)}${isShort ? ', missed' : ''}` : '',
  );
}
