import { readFileSync } from 'node:fs';
import { test as base } from 'vitest';
import { Sandbox } from './processes.ts';

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: a fixture must destructure
  sandbox: async ({}, use) => {
    const sandbox = new Sandbox();
    await use(sandbox);
    await sandbox.dispose();
  },
});

/** The entries of a log or a recording, without its header. */
export const entriesOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
