import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { pageApi } from '../support/page-api.ts';
import { server } from '../support/processes.ts';

const API = new URL('../../packages/api/src/', import.meta.url);
const source = readdirSync(API)
  .map((file) => readFileSync(new URL(file, API), 'utf8'))
  .join('');
/** With some arguments these would rightly end the session, start another program or reach the network. */
const LEFT_OUT = /^(?:session\/(?:close|remedy)|sessions\/connect|servers\/|models\/|suite\/)/;
const METHODS = [...source.matchAll(/'(\w+\/\w+)': Method/g)]
  .map(([, name]) => name)
  .filter((name) => !LEFT_OUT.test(name));
const KEYS = [...new Set([...source.matchAll(/(\w+)\??: /g)].map(([, key]) => key))].filter((key) => key !== 'session');

const value = fc.oneof(
  fc.constantFrom(
    -1,
    0,
    1,
    3,
    1.5,
    1e12,
    '',
    'tail',
    'tools',
    'tools/call',
    'echo',
    '{}',
    '__proto__',
    'constructor',
    true,
    null,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
const params = fc.record(Object.fromEntries(KEYS.map((key) => [key, value])), { requiredKeys: [] });

test("any params for any of the page's methods get a reply, and the inspector goes on", async ({ sandbox }) => {
  const inspector = await sandbox.inspector(server('abusive'));
  const api = await pageApi(inspector.url);
  expect(METHODS.length).toBeGreaterThan(40);
  for (const [method, given] of fc.sample(fc.tuple(fc.constantFrom(...METHODS), params), { seed: 9, numRuns: 600 })) {
    const outcome = await Promise.race([api.ask(method, given).catch(() => {}), inspector.exited]);
    expect(inspector.child.exitCode, `${method} ${JSON.stringify(given)} ${outcome?.stderr}`).toBeNull();
  }
  await api.ask('session/restart');
  expect(await api.call('echo')).toContain('still here');
  expect(inspector.output.stderr).toBe('');
});
