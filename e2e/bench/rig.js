// A fresh browser, a fresh product process and in-page timing. Linux only (reads /proc).
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/find-browser.js';

export const loadServer = (...options) => [process.execPath, join(import.meta.dirname, 'load-server.js'), ...options];
export const within = (ms, promise, fallback) => Promise.race([promise, sleep(ms, fallback, { ref: false })]);

export function readProcess(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const field = (name) => Number(status.match(new RegExp(`^${name}:\\s+(\\d+)`, 'm'))?.[1]);
    const argv = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').slice(0, -1);
    return argv.length ? { pid: Number(pid), parent: field('PPid'), rssMb: field('VmRSS') / 1024, argv } : undefined;
  } catch {
    return undefined;
  }
}
export function processTree(root, all = readdirSync('/proc').filter(Number).map(readProcess).filter(Boolean)) {
  return [
    ...all.filter((p) => p.pid === root),
    ...all.filter((p) => p.parent === root).flatMap((p) => processTree(p.pid, all)),
  ];
}
export function killAll(processes) {
  for (const { pid, argv } of processes)
    if (String(readProcess(pid)?.argv) === String(argv))
      try {
        process.kill(pid, 'SIGKILL');
      } catch {}
}

// Runs in the page. The clock starts at the first input event and stops just after the first frame that satisfies `done`.
function probe() {
  const tasks = [];
  let start;
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  for (const type of ['pointerdown', 'click', 'keydown'])
    addEventListener(
      type,
      (e) => {
        start ??= e.timeStamp;
      },
      true,
    );
  const since = () => tasks.filter((t) => t.startTime + t.duration > (start ?? 0));
  const busyUntil = () => Math.max(start, ...since().map((t) => t.startTime + t.duration));
  window.bench = {
    arm(done) {
      start = undefined;
      this.ms = undefined;
      this.painted = new Promise((resolve) => {
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => {
          this.ms = performance.now() - start;
          resolve(this.ms);
        };
        const frame = () =>
          start !== undefined && done() ? afterPaint.port2.postMessage(0) : requestAnimationFrame(frame);
        requestAnimationFrame(frame);
      });
    },
    longestTaskMs: () => Math.max(0, ...since().map((t) => t.duration)),
    // Responsive: painted, and the end of the last long task (over 50 ms) that a full quiet second follows.
    async responsiveMs() {
      for (let quiet = 0, seen = tasks.length; quiet < 10; seen = tasks.length) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        quiet = tasks.length === seen ? quiet + 1 : 0;
      }
      return Math.max(this.ms, busyUntil() - start);
    },
  };
}

export async function createRig(driver, port) {
  const home = mkdtempSync(join(tmpdir(), 'bench-'));
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home };
  const browser = await chromium.launch({ ...launchOptions(), env });
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(probe);
  await sleep(1000); // let the browser finish starting
  let closed = false;
  const crash = Promise.withResolvers();
  page.on('crash', () => crash.resolve('crash (page)'));

  const rig = {
    page,
    driver,
    crashed: crash.promise,
    output: '',
    /** Spawns the product and resolves when it has printed its URL. */
    async launch(server) {
      const { argv, env: extra } = driver.launch(server, port);
      rig.child = spawn(argv[0], argv.slice(1), {
        env: { ...env, ...extra },
        cwd: home,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      rig.child.on('exit', () => crash.resolve('crash (process)'));
      for (const stream of [rig.child.stdout, rig.child.stderr])
        stream.on('data', (d) => {
          rig.output += d;
        });
      while (!closed && !rig.url) {
        await sleep(2);
        rig.url = rig.output.match(new RegExp(`http://\\S+:${port}\\S*(?=\\s)`))?.[0];
      }
    },
    /** Launches, opens and connects; resolves to the number of clicks once the tool list shows. */
    async ready(server) {
      if (server) await rig.launch(server);
      await driver.open(page, rig.url);
      const clicks = await driver.connect(page);
      await page.waitForFunction(driver.listShows, 'echo');
      return clicks;
    },
    /** Milliseconds from the input made by `act` until `condition`, a page expression over list() and result(), is painted. */
    async timed(act, condition) {
      await page.evaluate(
        `{ const list = ${driver.listShows}, result = ${driver.resultShows}; bench.arm(() => ${condition}); }`,
      );
      await act();
      return page.evaluate(() => bench.painted);
    },
    /** The product's own processes, without the server under test. */
    rssMb: () =>
      processTree(rig.child.pid)
        .filter((p) => !p.argv[1]?.endsWith('load-server.js'))
        .reduce((sum, p) => sum + p.rssMb, 0),
    async close() {
      closed = true;
      if (rig.child?.exitCode === null && !rig.child.signalCode) killAll(processTree(rig.child.pid));
      await browser.close();
      rmSync(home, { recursive: true, force: true });
    },
  };
  return rig;
}
