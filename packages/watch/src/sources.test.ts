import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { sourcesOf } from './index.ts';

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'sources-')));
for (const file of [
  'package.json',
  'server.py',
  'dist/index.js',
  'bin/run.js',
  'src/app/__init__.py',
  'src/app/__main__.py',
  'other/main.py',
  'out/server',
  'node_modules/x/cli.js',
]) {
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), '');
}
const sourcesFor = (line, globs) =>
  sourcesOf({ type: 'command', command: line.split(' ')[0], args: line.split(' ').slice(1), cwd }, globs);

test.each([
  ['node dist/index.js --port 1', 'dist'],
  ['node bin/run.js', ''],
  ['node node_modules/x/cli.js dist/index.js', 'dist'],
  ['uv run --with mcp mcp run server.py:app', ''],
  ['uv --directory other run main.py', 'other'],
  ['python -m app', join('src', 'app')],
  ['npm start', ''],
  ['./out/server', join('out', 'server')],
  ['node dist/unbuilt.js', ''],
  ['npx -y some-published-server', undefined],
  ['node node_modules/x/cli.js', undefined],
])('%s is watched at "%s"', (line, expected) => {
  const root = sourcesFor(line)?.roots[0];
  expect(root && relative(cwd, root)).toBe(expected);
});

test("only the script's language counts, outside dependencies and data", () => {
  const { isSource, isSkippedFolder } = sourcesFor('python server.py');
  expect(['a.py', 'a.js', 'state.json', 'a.log', '.#a.py'].filter((name) => isSource(join(cwd, name)))).toEqual([
    'a.py',
  ]);
  expect(
    ['lib', '.venv', 'node_modules', '__pycache__', 'data'].filter((name) => !isSkippedFolder(join(cwd, name))),
  ).toEqual(['lib']);
});

test('a glob replaces the guess', () => {
  const { isSource } = sourcesFor('python server.py', [join(cwd, 'conf/**/*.yaml')]);
  expect(['conf/a/b.yaml', 'conf/b.py', 'server.py', 'b.yaml'].filter((name) => isSource(join(cwd, name)))).toEqual([
    'conf/a/b.yaml',
  ]);
});
