import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftEntry, findServer, listConfigs, savedFile, storedDraft, WithheldSecrets } from '../src/index.ts';
import { removeServer, saveServer } from '../src/save-server.ts';
import { temporaryMachine } from './temporary-machine.ts';

const draft = (name, more) => ({ name, target: { type: 'command', command: 'node', args: ['s.js'], ...more } });
const names = async (machine, catalogFile) =>
  (await listConfigs({ machine, catalogFile })).flatMap(({ entries }) => entries.map(({ name }) => name));

test('a server comes back as it was saved', async () => {
  const machine = temporaryMachine();
  const command = { ...draft('a', { cwd: machine.home, env: { PIN: '1' }, inherit: 'all' }), secretNames: ['PIN'] };
  const remote = {
    name: 'b',
    target: {
      type: 'url',
      url: 'https://x.example',
      transport: 'sse',
      caFile: '/ca.pem',
      oauth: { clientId: 'c', scopes: ['r'], grant: 'client_credentials' },
    },
    settings: {
      protocol: '2025-06-18',
      timeoutMs: 0,
      roots: [{ uri: 'file:///a' }],
      listen: false,
      withheldFeatures: ['roots'],
    },
  };
  for (const server of [command, remote]) {
    await saveServer(savedFile(), server, undefined, machine);
    expect(await findServer({ name: server.name, machine })).toEqual({
      ...server,
      origin: { host: 'mcp-inspector', file: savedFile(), problems: [] },
    });
  }
  await expect(saveServer(savedFile(), draft('a'), undefined, machine)).rejects.toThrow('already a saved server "a"');
});

test('writers at once lose nothing', async () => {
  const machine = temporaryMachine();
  await Promise.all([...'abcdef'].map((name) => saveServer(savedFile(), draft(name), undefined, machine)));
  expect((await names(machine)).sort()).toEqual([...'abcdef']);
});

const BY_HAND = `{
  "team": "core",
  "mcpServers": {
    // The main one
    "a": {
      "command": "node",
      "args": ["s.js"], // built by make
      "env": {
        "A": "1", // stays
        "B": "2"
      },
      "note": 9007199254740993
    },
    // The other
    "b": { "command": "x" },
  }
}
`;

test('an edit touches only what changed', async () => {
  const machine = temporaryMachine();
  const file = machine.write('catalog.json', BY_HAND.replaceAll('\n', '\r\n'));
  await saveServer(file, draft('renamed', { command: 'bun', env: { A: '1' } }), 'a', machine);
  await removeServer(file, 'b', machine);
  const expected = BY_HAND.replace('"a"', '"renamed"')
    .replace('"node"', '"bun"')
    .replace('"1",', '"1"')
    .replace(/\n.*"B".*|\n.*"b".*/g, '');
  expect(readFileSync(file, 'utf8')).toBe(expected.replaceAll('\n', '\r\n'));
  await removeServer(file, 'renamed', machine);
  await saveServer(file, draft('c'), undefined, machine);
  expect(await names(machine, file)).toEqual(['c']);
  expect(readFileSync(file, 'utf8')).toMatch(/"team".*The main one.*The other/s);
});

test.each([
  ['catalog.json', '{"mcpServers": {"a": ', /line 1, column 22/],
  ['catalog.json', '{"servers": {}}', /in an object "mcpServers"/],
  ['~/.mcp-inspector/mcp.json', '{}', /belongs to Official Inspector/],
])('%s holding %s is left alone', async (place, text, message) => {
  const machine = temporaryMachine();
  const file = machine.write(place, text);
  await expect(saveServer(file, draft('a'), undefined, machine)).rejects.toThrow(message);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test("a saved server's .env file is the one in its own folder", async () => {
  const machine = temporaryMachine({ '.env': 'FROM=here', '~/notes/.env': 'FROM=its folder' });
  await saveServer(savedFile(), draft('a', { cwd: '~/notes', envFile: '.env' }), undefined, machine);
  expect((await findServer({ name: 'a', machine })).target.env).toEqual({ FROM: 'its folder' });
});

test('a running server is stored with references or questions in place of its secrets', () => {
  const machine = temporaryMachine({}, { API_KEY: 'from-my-shell' });
  const server = {
    ...draft('a', { args: ['filled-in'], env: { API_KEY: 'from-my-shell', DB_PASSWORD: 'typed' } }),
    secretValues: ['filled-in'],
  };
  const expected = (password) => ({
    args: [`\${input:args.0}`],
    env: { API_KEY: `\${API_KEY}`, DB_PASSWORD: password },
  });
  expect(storedDraft(server, 'ask', machine).target).toMatchObject(expected(`\${input:DB_PASSWORD}`));
  expect(storedDraft(server, 'keep', machine).target).toMatchObject(expected('typed'));
});

test('a draft for the page has no secret, and gets each one back', () => {
  const oauth = { clientId: 'c', clientSecret: 'hush1', privateKey: { pem: 'hush2', algorithm: 'ES256' } };
  const headers = { Authorization: 'Bearer hush3', 'X-Key': `\${KEY}`, 'X-Other': `\${API_KEY:-hush4}` };
  const given = { name: 'a', target: { type: 'url', url: 'https://me:hush5@x.example/?token=hush6', headers, oauth } };
  const withheld = new WithheldSecrets();
  const shown = withheld.draft('a', draftEntry(given, temporaryMachine()).definition);
  expect(JSON.stringify(shown)).not.toContain('hush');
  expect(shown.target.headers['X-Key']).toBe(`\${KEY}`);
  expect(withheld.restore(shown)).toEqual(given);
  expect(() => new WithheldSecrets().restore(shown)).toThrow('no longer knows the secret');
});
