import { mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { StateFile } from './index.ts';

const freshPath = () => join(mkdtempSync(join(tmpdir(), 'state-')), 'file.json');

test('writers at once lose nothing, and the file is private', async () => {
  const path = freshPath();
  await Promise.all([1, 2, 3, 4, 5].map((n) => new StateFile(path, []).update((list) => [...list, n])));
  expect(new StateFile(path, []).read().sort()).toEqual([1, 2, 3, 4, 5]);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.each([
  ['{"version":1,"da', /is damaged/],
  ['null', /is damaged/],
  ['{"version":2,"data":{}}', /newer mcp-inspector/],
])('%s is reported and never overwritten', async (text, message) => {
  const path = freshPath();
  writeFileSync(path, text);
  await expect(new StateFile(path, {}).update(() => ({ a: 1 }))).rejects.toThrow(message);
  expect(readFileSync(path, 'utf8')).toBe(text);
});
