// Ignores the end of stdin and SIGTERM, and starts children that do the same, one of them in a group of its own.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { initializeResult, serve } from './wire.js';

process.on('SIGTERM', () => console.error('ignoring SIGTERM'));
setInterval(() => {}, 1000);

if (process.argv[2] !== 'child') {
  const groups = process.platform === 'linux' ? [false, true] : [false];
  const children = groups.map((detached) =>
    spawn(process.execPath, [process.argv[1], 'child'], { stdio: 'ignore', detached }),
  );
  appendFileSync('pids.txt', `${[process, ...children].map(({ pid }) => pid).join('\n')}\n`);
  serve({ initialize: () => initializeResult('stubborn'), 'tools/list': () => ({ tools: [] }) });
}
