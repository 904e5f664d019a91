// Packs the project, installs the tarball outside the checkout, and uses that as a new user would.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './support/find-browser.js';

const MOST_BYTES = 8e6;

const folder = mkdtempSync(join(tmpdir(), 'mcp-inspector-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
// pnpm passes its own settings on as variables, and npm must not take it for the caller.
const own = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?:execpath|config_(?:user_agent|verify.*|frozen.*))$/i.test(name),
);
const env = { ...Object.fromEntries(own), MCP_INSPECTOR_HOME: join(folder, 'state') };
const run = (command, cwd = folder) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const tarball = run(`npm pack --silent --pack-destination "${folder}"`, join(import.meta.dirname, '..')).trim();
writeFileSync(join(folder, 'package.json'), '{ "private": true }');
run(`npm install --no-audit --no-fund ./${tarball}`);

const installed = join(folder, 'node_modules', 'mcp-inspector');
const packages = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
const bytes = readdirSync(installed, { recursive: true }).reduce(
  (sum, path) => sum + statSync(join(installed, path)).size,
  0,
);
assert.deepEqual(packages, ['mcp-inspector']);
assert.ok(bytes <= MOST_BYTES, `The package takes ${bytes} bytes.`);
assert.match(readFileSync(join(installed, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8'), /^react \d/m);
assert.match(run('npx --no mcp-inspector call care_for id=fern -- npx --no mcp-inspector demo --serve'), /Boston fern/);

const inspector = spawn(process.execPath, [join(installed, 'dist/cli.cjs'), 'demo', '--no-open', '--port', '0'], {
  cwd: folder,
  env,
});
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(/http\S+/.exec(await once(inspector.stdout, 'data'))[0]);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('region', { name: 'Result' }).getByText('Sweet basil').first().waitFor();
} finally {
  await browser.close();
  inspector.kill();
  await once(inspector, 'exit');
}
console.log(`The packed install works: one package, ${(bytes / 1e6).toFixed(1)} MB.`);
