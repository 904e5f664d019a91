import { expect, test } from 'vitest';
import { listConfigs } from '../src/index.ts';
import { temporaryMachine } from './temporary-machine.ts';

const [CODE, CURSOR, CLINE] = ['.mcp.json', '.cursor/mcp.json', '~/.cline/mcp.json'];
const DESKTOP = '~/.config/Claude/claude_desktop_config.json';
const URL = 'https://x.example/mcp';
const node = (...args) => ({ command: 'node', args });
const withEnv = (env) => ({ command: 'node', env });
const ref = (inside) => `\${${inside}}`;

async function problemsOf(place, content) {
  const [config] = await listConfigs({ machine: temporaryMachine({ [place]: content }, { SET: '1' }) });
  return config.entries[0].problems;
}

test.each([
  ['invalid-entry', CODE, { command: 'node', args: 'a b' }, 'an array'],
  ['invalid-entry', CODE, { comand: 'node' }, 'call it "command"'],
  ['invalid-entry', CODE, { type: 'http', serverUrl: URL }, 'call it "url"'],
  ['invalid-entry', CODE, { command: 'node', url: URL }, 'Keep the one'],
  ['invalid-entry', CODE, withEnv({ ID: 2 ** 60 }), 'double quotes'],
  ['value-type', CODE, node('--port', 9), 'double quotes'],
  ['missing-type', CODE, { url: URL }, '"type": "http"'],
  ['missing-type', CLINE, { url: URL }, '"type": "streamableHttp"'],
  ['foreign-type', CLINE, { type: 'http', url: URL }, '"streamableHttp"'],
  ['unsupported-transport', DESKTOP, { url: URL }, 'mcp-remote'],
  ['ignored-field', DESKTOP, { command: 'node', cwd: '/srv' }, 'absolute paths'],
  ['ignored-field', CODE, { command: 'node', environment: {} }, '"env"'],
  ['foreign-variable', CODE, withEnv({ A: ref('env:SET') }), ref('SET')],
  ['foreign-variable', CURSOR, withEnv({ A: '$SET' }), ref('env:SET')],
  ['foreign-variable', DESKTOP, node('%APPDATA%\\x'), 'the value itself'],
  ['unset-variable', CODE, withEnv({ A: ref('UNSET') }), 'Set it'],
  ['blanked-variable', CODE, { type: 'http', url: URL, headers: { A: ref('NPM_TOKEN') } }, 'another name'],
  ['project-dir', CODE, node(ref('CLAUDE_PROJECT_DIR')), ':-.'],
  ['command-with-arguments', CODE, { command: 'npx -y notes' }, '"args"'],
  ['relative-path', DESKTOP, node('build/index.js'), 'absolute'],
  ['relative-path', CODE, node('~/notes.js'), 'absolute'],
  ['inherited-environment', DESKTOP, { command: 'docker', args: ['run', '-e', 'SET', 'image'] }, 'Add SET'],
  ['timeout-unit', CODE, { command: 'node', timeout: 60 }, '60000'],
  ['timeout-unit', CLINE, { command: 'node', timeout: 60000 }, '60?'],
  ['literal-secret', CODE, withEnv({ API_KEY: 'k-123456' }), ref('NAME')],
  ['whitespace', CODE, withEnv({ A: 'x\n' }), 'Remove'],
])('config-%s in %s: %j', async (id, place, entry, fix) => {
  const problems = await problemsOf(place, { mcpServers: { notes: entry } });
  expect(problems).toMatchObject([
    { id: `config-${id}`, fix: expect.stringContaining(fix), source: expect.stringMatching(/^https:/) },
  ]);
  expect(JSON.stringify(problems)).not.toContain('k-123456');
});

test.each([
  ['root-key', CODE, { servers: { a: node() } }],
  ['root-key', '.vscode/mcp.json', { mcpServers: { a: node() } }],
  ['strict-json', CLINE, '{"mcpServers": {"a": {"command": "node"},}}'],
  ['server-name', CODE, { mcpServers: { workspace: node() } }],
  ['server-name', '.gemini/settings.json', { mcpServers: { my_notes: node() } }],
  ['undeclared-input', '.vscode/mcp.json', { servers: { a: node(ref('input:x')) } }],
])('config-%s in %s', async (id, place, content) => {
  expect(await problemsOf(place, content)).toMatchObject([{ id: `config-${id}` }]);
});

test.each([
  [CODE, node('build/index.js')],
  [CODE, { type: 'streamable-http', url: `${URL}?q=%E2%82%AC%AB%CD` }],
  [CODE, { command: 'sh', args: ['-c', '$HOME/run'] }],
  [CODE, { command: 'docker', args: ['run', '-e', 'SET', 'image'] }],
  [CURSOR, { type: 'http', url: URL }],
  [DESKTOP, withEnv({ PASSWORD: 'pa$WORD' })],
  [DESKTOP, { command: '/Applications/My App/run' }],
  [DESKTOP, { command: 'uv', args: ['--directory', '/srv', 'run', 'notes.py'] }],
  [DESKTOP, { command: 'npx', args: ['mcp-remote', URL, '--header', `A:${ref('A')}`], env: { A: '1' } }],
])('no alarm in %s: %j', async (place, entry) => {
  expect(await problemsOf(place, { mcpServers: { notes: entry } })).toEqual([]);
});
