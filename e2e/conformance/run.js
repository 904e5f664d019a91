// Puts the built command through the official conformance suite, and prints the score last.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESULTS } from './turns.js';

const TOOLS = { '@modelcontextprotocol/conformance': '0.2.0-alpha.12', node: '24' };
const REVISIONS = ['2025-11-25', '2026-07-28'];
const EXTENSIONS = ['auth/client-credentials-basic', 'auth/client-credentials-jwt'];
/** It includes the wait for all the other scenarios of a revision. */
const TIMEOUT_MS = 180_000;

const folder = join(RESULTS, '..');
const node = join(folder, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');

/** The suite needs a newer Node than we do, so both are installed only here. Our side runs on the caller's Node. */
function install() {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: TOOLS, allowScripts: { node: true } }));
  const { status } = spawnSync('npm install --no-audit --no-fund --loglevel=error', {
    cwd: folder,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('npm could not install the conformance suite.');
}

function suite(...args) {
  const program = join(folder, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
  return spawnSync(node, [program, ...args], { cwd: import.meta.dirname, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Stricter than the suite's exit code: a warning fails too, and so does an adapter that did not finish. */
function faultsOf(revision, scenario) {
  const parent = join(RESULTS, revision, scenario, '..');
  const own = new RegExp(`^${scenario.split('/').at(-1)}-\\d{4}-`);
  const saved = join(parent, (existsSync(parent) && readdirSync(parent).find((name) => own.test(name))) || 'none');
  if (!existsSync(join(saved, 'checks.json'))) return ['it did not run'];
  const checks = JSON.parse(readFileSync(join(saved, 'checks.json'), 'utf8'));
  const faults = checks
    .filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
    .map(({ id, errorMessage, description }) => `${id}: ${errorMessage ?? description}`);
  if (!checks.some(({ status }) => status === 'SUCCESS')) faults.push('no check passed');
  if (!readFileSync(join(saved, 'stdout.txt'), 'utf8').endsWith('finished\n'))
    faults.push('the adapter did not finish');
  return faults.length > 0 ? [...faults, `see ${saved}`] : [];
}

function score(label, revision, scenarios) {
  const failed = scenarios.filter((scenario) => {
    const faults = faultsOf(revision, scenario);
    console.log([`${faults.length > 0 ? 'FAIL' : 'ok  '} ${revision} ${scenario}`, ...faults].join('\n       '));
    return faults.length > 0;
  });
  if (failed.length > 0 || scenarios.length === 0) process.exitCode = 1;
  return `${label}: ${scenarios.length - failed.length} of ${scenarios.length}`;
}

install();
rmSync(RESULTS, { recursive: true, force: true });
const scores = REVISIONS.map((revision) => {
  const required = suite('list', '--requirements', revision)
    .stdout.split(/^Client scenarios.*$/m)[1]
    .split('\n\n')[0];
  const command = `"${process.execPath}" adapter.js`;
  const { status } = suite(
    'client',
    '--requirements',
    revision,
    '--command',
    command,
    '--timeout',
    TIMEOUT_MS,
    '-o',
    join(RESULTS, revision),
  );
  if (status !== 0) process.exitCode = 1;
  return score(revision, revision, required.match(/(?<=- )\S+/g));
});
scores.push(score('client credentials', REVISIONS.at(-1), EXTENSIONS));
console.log(`\nConformance ${process.exitCode ? 'FAILED' : 'passed'}. ${scores.join(', ')}.`);
