import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { logFolder, pruneLogs } from '../src/file/index.ts';
import { temporaryFolder } from './files.ts';

const DAY = 24 * 60 * 60;
const { pid: ENDED } = spawnSync(process.execPath, ['-e', '']);
let count = 0;

function stored({ age, bytes = 1, pid = ENDED, source = 'inspector', name = `Z_${pid}_${++count}.jsonl` }) {
  const path = join(logFolder(source), name);
  mkdirSync(logFolder(source), { recursive: true });
  writeFileSync(path, '');
  truncateSync(path, bytes);
  utimesSync(path, Date.now() / 1000 - age, Date.now() / 1000 - age);
  return path;
}

async function kept(...logs) {
  const paths = logs.map(stored);
  await pruneLogs();
  return paths.map((path) => existsSync(path));
}

// On a machine that has been up for a month, a process may have written nothing for weeks.
vi.mock('node:os', async (original) => ({ ...(await original()), uptime: () => 30 * 24 * 60 * 60 }));

beforeEach(() => void vi.stubEnv('MCP_INSPECTOR_HOME', temporaryFolder()));

test("logs are kept for 7 days, and a file of the user's for ever", async () => {
  const logs = [{ age: 6.9 * DAY }, { age: 7.1 * DAY }, { age: 7.1 * DAY, source: 'tap' }];
  expect(await kept(...logs, { age: 99 * DAY, name: 'mine.jsonl' })).toEqual([true, false, false, true]);
});

test('a log in use is kept, but not one whose process id is from before the last boot', async () => {
  const { pid } = process;
  expect(await kept({ age: 8 * DAY, pid }, { age: 31 * DAY, pid })).toEqual([true, false]);
});

// NTFS would really fill these files.
test.skipIf(process.platform === 'win32')('past 2 GiB the oldest go first, never one in use', async () => {
  const bytes = 600 * 2 ** 20;
  const logs = [{ age: 50, pid: process.pid }, { age: 40, source: 'tap' }, { age: 30 }, { age: 20 }, { age: 10 }];
  expect(await kept(...logs.map((log) => ({ ...log, bytes })))).toEqual([true, false, false, true, true]);
});
