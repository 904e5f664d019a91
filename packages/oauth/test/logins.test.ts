import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { statePath } from '@mcp-inspector/state';
import { beforeEach, expect, test } from 'vitest';
import { Account } from '../src/index.ts';
import { Logins } from '../src/logins.ts';
import { type ProtectedServer, startProtectedServer } from './protected-server.ts';
import { useFreshHome, visit } from './visitor.ts';

let mock: ProtectedServer;
beforeEach(async () => {
  useFreshHome();
  mock = await startProtectedServer();
});

function expireTokens() {
  const logins = new Logins(new URL(mock.url), new Set());
  return logins.update((all) => all.map((login) => ({ ...login, expiresAt: login.issuedAt })));
}

const grants = () => mock.to('/token').map(({ parameters }) => parameters.get('grant_type'));

function accountWith(fileText: string) {
  mkdirSync(statePath('logins'));
  writeFileSync(statePath('logins', 'e176c5461767fc679cfbb26791f86a3b.json'), fileText);
  return new Account(
    () => ({ target: { type: 'url', url: 'https://notes.example/mcp' } }),
    () => {},
  );
}

test.each(['', '\ufeff'])('a file of version 1 is read', (bom) => {
  const account = accountWith(bom + readFileSync(new URL('fixtures/logins-v1.json', import.meta.url), 'utf8'));
  expect(account.login()).toMatchObject({ issuer: 'https://id.example', accessToken: 'example-access' });
  expect(account.secrets()).toEqual(['example-access', 'example-refresh', 'example-secret']);
});

test.each([
  ['{"version": 2, "data": []}', /newer mcp-inspector/],
  ['{"version": 1, "data": [null]}', /damaged/],
])('%s is refused with its reason', (text, message) => {
  expect(() => accountWith(text).login()).toThrow(message);
});

test('a login is private, serves a later script, and ends with a sign-out', async () => {
  const { account } = await visit(mock.url);
  const [file = ''] = readdirSync(statePath('logins'));
  if (process.platform !== 'win32') expect(statSync(statePath('logins', file)).mode & 0o077).toBe(0);
  expect((await visit(mock.url, { user: null })).failure).toBeUndefined();
  await account.signOut();
  expect((await visit(mock.url, { user: null })).failure?.code).toBe('AUTH_REQUIRED');
});

test('a login is not used for another path, client or scope', async () => {
  await visit(mock.url);
  await visit(`${mock.url}2`, { user: null });
  expect(mock.to('/mcp2').filter(({ authorization }) => authorization)).toEqual([]);
  for (const oauth of [{ clientId: 'other' }, { scopes: ['write'] }])
    expect((await visit(mock.url, { oauth, user: null })).failure?.code).toBe('AUTH_REQUIRED');
});

test('inspectors that find the token expired spend its refresh token once between them', async () => {
  const runs = [await visit(mock.url), await visit(mock.url, { user: null }), await visit(mock.url, { user: null })];
  await expireTokens();
  const outcomes = await Promise.all(runs.flatMap(({ call }) => [call('read'), call('read')]));
  expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(['ok']));
  expect(grants()).toEqual(['authorization_code', 'refresh_token']);
});

test('a refresh token that is refused leads to a new sign-in', async () => {
  const { call, prompts } = await visit(mock.url);
  mock.accessTokens.clear();
  mock.refreshTokens.clear();
  await expireTokens();
  expect((await call('read')).status).toBe('ok');
  expect([prompts.length, grants()]).toEqual([2, ['authorization_code', 'refresh_token', 'authorization_code']]);
});

test('an outage of the issuer costs no login', async () => {
  const { call } = await visit(mock.url);
  const working = { ...mock.routes };
  mock.routes['/token'] = () => ({ status: 503 });
  await expireTokens();
  await call('read');
  Object.assign(mock.routes, working);
  mock.accessTokens.clear();
  expect((await visit(mock.url, { user: null })).failure).toBeUndefined();
});

test("a new issuer gets nothing of the old one's", async () => {
  const oauth = { clientId: 'mine', clientSecret: 'open-sesame' };
  await visit(mock.url, { oauth });
  const other = await startProtectedServer();
  mock.resource.authorization_servers = [other.origin];
  mock.accessTokens.clear();
  expect((await visit(mock.url, { oauth })).failure?.message).toContain(`belongs to ${mock.origin}`);
  expect(other.to('/token')).toEqual([]);
});
