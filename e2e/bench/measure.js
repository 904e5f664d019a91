import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from './page-scenarios.js';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    'no-official': { type: 'boolean' },
  },
});

export const options = {
  runs: Number(values.runs),
  withOfficial: !values['no-official'],
  wants: (label) => new RegExp(values.only, 'i').test(label),
};

export const home = mkdtempSync(join(tmpdir(), 'bench-'));
export const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home };
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

export async function medianOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

/** The median wall time of a Node command, after one run that warms the file cache. */
export function timeCommand(args, { runs = options.runs * 5, exitCodes = [0], input } = {}) {
  const times = Array.from({ length: runs + 1 }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { env, cwd: home, input, maxBuffer: 2 ** 30 });
    if (!exitCodes.includes(status)) throw new Error(`${args.join(' ')} exited with ${status}: ${stderr}`);
    return performance.now() - start;
  });
  return median(times.slice(1));
}

export const figure = (value, unit) =>
  value === undefined
    ? ''
    : `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 0 })} ${unit}`.trim();

export function startTable(...headings) {
  console.log(
    `\nNode ${process.version}, ${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB. Medians of ${options.runs}.\n`,
  );
  printRow(...headings);
  console.log(`|---|${'--:|'.repeat(headings.length - 1)}`);
}

export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
