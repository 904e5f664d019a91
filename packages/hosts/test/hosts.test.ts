import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listConfigs, resolveEntry } from '../src/index.ts';
import { temporaryMachine } from './temporary-machine.ts';

const ENV = { NOTES_API_KEY: 'k-123456', TEAM: 'core' };
const url = (address, more = {}) => ({ type: 'url', url: address, ...more });
const TRACKER = 'https://tracker.example/mcp';

/** Each host's fixture, where it lies, and the servers that it means. */
const HOSTS = {
  'claude-code': [
    '.mcp.json',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'uv',
          args: ['run', './mis notas/сервер.py'],
          cwd,
          env: { CLAUDE_PROJECT_DIR: cwd, NOTES_API_KEY: 'k-123456', LEVEL: 'info' },
        },
        settings: { timeoutMs: 90_000 },
      },
      tracker: {
        target: url(TRACKER, {
          transport: 'http',
          headers: { Authorization: 'Bearer k-123456' },
          oauth: { clientId: 'cli', scopes: ['read', 'write'], callbackUrl: 'http://localhost:8080/callback' },
        }),
      },
    }),
  ],
  'claude-desktop': [
    '~/.config/Claude/claude_desktop_config.json',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'C:\\Program Files\\nodejs\\node.exe',
          args: ['D:\\srv\\new\\メモ.js', '--port', '9', ''],
          cwd,
          env: { LEVEL: 'debug' },
        },
      },
    }),
  ],
  cursor: [
    '.cursor/mcp.json',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'python',
          args: [`${cwd}/server.py`, 'my проект'],
          cwd,
          env: { FROM_FILE: '1', NOTES_API_KEY: 'k-123456' },
        },
      },
      tracker: {
        target: url(TRACKER, {
          oauth: {
            clientId: 'cli',
            clientSecret: 'k-123456',
            scopes: ['read'],
            callbackUrl: 'http://localhost:8787/callback',
          },
        }),
      },
    }),
  ],
  vscode: [
    '.vscode/mcp.json',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'node',
          args: ['server.js', 'eu'],
          cwd: join(cwd, 'mis notas'),
          env: { PORT: '3000' },
        },
      },
      tracker: { target: url('https://tracker.example/sse', { transport: 'sse', headers: { 'X-Pin': '4711' } }) },
    }),
  ],
  cline: [
    '~/.cline/data/settings/cline_mcp_settings.json',
    (cwd) => ({
      notes: {
        target: { type: 'command', command: 'node', args: ['/srv/notes.js'], cwd },
        settings: { timeoutMs: 90_000 },
      },
      tracker: { target: url('https://tracker.example/sse', { transport: 'sse' }) },
      wiki: { target: url('https://wiki.example/mcp', { transport: 'http' }) },
    }),
  ],
  codex: [
    '~/.codex/config.toml',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'node',
          args: ['/srv/mis notas/сервер.js'],
          cwd,
          env: { NOTES_API_KEY: 'k-123456', LEVEL: 'debug' },
        },
        settings: { connectTimeoutMs: 20_000 },
      },
      tracker: {
        target: url(TRACKER, {
          transport: 'http',
          headers: { Authorization: 'Bearer k-123456', 'X-Region': 'eu', 'X-Team': 'core' },
        }),
        settings: { timeoutMs: 90_000 },
      },
    }),
  ],
  gemini: [
    '.gemini/settings.json',
    (cwd) => ({
      notes: {
        target: {
          type: 'command',
          command: 'node',
          args: ['notes.js'],
          cwd: join(cwd, 'tools'),
          env: { NOTES_API_KEY: 'k-123456' },
        },
      },
      tracker: { target: url(TRACKER, { transport: 'http' }), settings: { timeoutMs: 5000 } },
      wiki: { target: url('https://wiki.example/mcp') },
    }),
  ],
  windsurf: [
    '~/.codeium/windsurf/mcp_config.json',
    () => ({ tracker: { target: url(TRACKER, { headers: { 'X-Pin': '4711' } }) } }),
  ],
  zed: [
    '~/.config/zed/settings.json',
    (cwd) => ({
      notes: { target: { type: 'command', command: 'node', args: ['/srv/notes.js'], cwd } },
      tracker: { target: url(TRACKER, { transport: 'http' }), settings: { timeoutMs: 90_000 } },
    }),
  ],
  inspector: ['~/.mcp-inspector/mcp.json', () => ({ tracker: { target: url(`${TRACKER}/`, { transport: 'http' }) } })],
};

const SAVED_AS = {
  clean: (text) => text,
  'with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with comments and trailing commas': (text) =>
    text.startsWith('{')
      ? `// servers\n${text.replace(/([}\]"\d])\n(\s*[}\]])/g, '$1, /* last */\n$2')}`
      : `# servers\n${text}`,
};

describe.each(Object.entries(HOSTS))('%s', (host, [place, expected]) => {
  const name = `${host}.${host === 'codex' ? 'toml' : 'json'}`;
  const text = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const machineWith = (files) =>
    temporaryMachine({ '.env': 'FROM_FILE=1\nNOTES_API_KEY=loses', '~/pin.txt': '4711\n', ...files }, ENV);

  async function servers(configs, machine) {
    const found = {};
    for (const entry of configs.flatMap(({ entries }) => entries)) {
      const { target, settings } = await resolveEntry(entry, {
        machine,
        askInput: ({ password }) => (password ? '4711' : undefined),
      });
      found[entry.name] = { target, settings };
    }
    return found;
  }

  test.each(Object.entries(SAVED_AS))('a file saved %s is found and read', async (_, save) => {
    const machine = machineWith({ [place]: save(text) });
    const configs = await listConfigs({ machine });
    expect(configs.map((config) => config.host)).toEqual([host]);
    expect(await servers(configs, machine)).toEqual(expected(machine.folder));
    expect(JSON.stringify(configs)).not.toMatch(/k-123456|live-token/);
  });

  test('a sound file raises no alarm', async () => {
    const [config] = await listConfigs({ machine: machineWith({ [place]: text }) });
    expect(config.entries.flatMap(({ problems }) => problems)).toEqual([]);
  });

  test('a copy elsewhere means the same', async () => {
    const machine = machineWith({ [`~/Downloads/${name}`]: text });
    const found = await servers(
      await listConfigs({ machine, configFile: join(machine.home, 'Downloads', name) }),
      machine,
    );
    const meant = expected(machine.folder);
    expect(Object.keys(found)).toEqual(Object.keys(meant));
    // Nothing in the shape of that entry says Claude Code, so it gets neither its variable nor its timeout.
    if (host !== 'claude-code') expect(found).toEqual(meant);
  });
});
