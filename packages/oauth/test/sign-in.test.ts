import { generateKeyPairSync, verify } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { privateKeyFrom } from '../src/private-key.ts';
import { ISSUER_METADATA, type ProtectedServer, RESOURCE_METADATA, startProtectedServer } from './protected-server.ts';
import { useFreshHome, visit } from './visitor.ts';

let mock: ProtectedServer;
beforeEach(async () => {
  useFreshHome();
  mock = await startProtectedServer();
});

function move(from: string, to?: string) {
  if (to) mock.routes[to] = mock.routes[from] as never;
  delete mock.routes[from];
}

test('a refused probe leads through each step, and then goes on in the same era', async () => {
  const { failure, steps, connection } = await visit(mock.url);
  expect(failure).toBeUndefined();
  expect(connection.client?.isModern).toBe(true);
  expect(steps().map(({ name, level, requests }) => [name, level, ...requests.map(({ status }) => status)])).toEqual([
    ['challenge', 'info', 401],
    ['resource', 'info', 200],
    ['issuer', 'info', 200],
    ['client', 'info', 201],
    ['authorize', 'info'],
    ['callback', 'info'],
    ['token', 'info', 200],
    ['access', 'info', 200],
  ]);
  expect(Object.fromEntries(mock.to('/authorize')[0]?.parameters ?? [])).toMatchObject({
    scope: 'read',
    resource: mock.url,
  });
});

test('no credential reaches the log, and only the MCP endpoint gets the token', async () => {
  mock.issuer.token_endpoint_auth_methods_supported = ['client_secret_post'];
  const { call, logText, account } = await visit(mock.url);
  mock.accessTokens.clear();
  expect((await call('read')).status).toBe('ok');
  const verifier = mock.to('/token')[0]?.parameters.get('code_verifier') as string;
  const state = mock.to('/authorize')[0]?.parameters.get('state') as string;
  expect(mock.issued).toHaveLength(6);
  for (const secret of [...mock.issued, verifier, state]) expect(logText()).not.toContain(secret);
  expect(account.secrets()).toEqual(expect.arrayContaining(mock.issued));
  expect(mock.received.filter(({ authorization, path }) => authorization && path !== '/mcp')).toEqual([]);
});

test("the challenge's metadata URL comes first", async () => {
  move(RESOURCE_METADATA, '/meta/x');
  mock.namedMetadata = '/meta/x';
  expect((await visit(mock.url)).failure).toBeUndefined();
  expect(mock.to(RESOURCE_METADATA)).toEqual([]);
});

test('an issuer with a path is looked for at each location in order, and each try is shown', async () => {
  move(ISSUER_METADATA, '/t1/.well-known/openid-configuration');
  mock.resource.authorization_servers = [`${mock.origin}/t1`];
  Object.assign(mock.issuer, {
    issuer: `${mock.origin}/t1`,
    jwks_uri: mock.origin,
    subject_types_supported: [],
    id_token_signing_alg_values_supported: [],
  });
  const { failure, steps } = await visit(mock.url);
  expect(failure).toBeUndefined();
  expect(steps()[2]?.requests.map(({ url, status }) => [new URL(url).pathname, status])).toEqual([
    ['/.well-known/oauth-authorization-server/t1', 404],
    ['/.well-known/openid-configuration/t1', 404],
    ['/t1/.well-known/openid-configuration', 200],
  ]);
});

test('the resource is sent exactly as the metadata spells it', async () => {
  mock.resource.resource = mock.origin;
  await visit(mock.url);
  const sent = [...mock.to('/authorize'), ...mock.to('/token')].map(({ parameters }) => parameters.get('resource'));
  expect(sent).toEqual([mock.origin, mock.origin]);
});

test.each([[[RESOURCE_METADATA]], [[RESOURCE_METADATA, ISSUER_METADATA]]])(
  'a server of 2025-03-26 works without %j',
  async (missing) => {
    mock.namedMetadata = '';
    for (const path of missing) move(path);
    const { failure, steps } = await visit(mock.url);
    expect(failure).toBeUndefined();
    expect(steps().filter(({ level }) => level === 'warning')).toHaveLength(missing.length);
  },
);

test('a given client needs no registration, and uses a method that the issuer supports', async () => {
  Object.assign(mock.issuer, {
    registration_endpoint: undefined,
    token_endpoint_auth_methods_supported: ['client_secret_basic'],
  });
  const { failure, logText } = await visit(mock.url, {
    oauth: { clientId: 'mine', clientSecret: 'open-sesame', scopes: ['a', 'b'] },
  });
  expect(failure).toBeUndefined();
  expect(mock.to('/token')[0]?.authorization).toBe(`Basic ${btoa('mine:open-sesame')}`);
  expect(mock.to('/authorize')[0]?.parameters.get('scope')).toBe('a b');
  expect(logText()).not.toMatch(new RegExp(`open-sesame|${btoa('mine:open-sesame').slice(0, 16)}`));
});

test('client credentials need no user, and a key of any PEM form signs the assertion', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const pem = privateKey.export({ type: 'sec1', format: 'pem' }).toString();
  const oauth = { grant: 'client_credentials', clientId: 'robot', privateKey: privateKeyFrom(pem) } as const;
  const { failure, logText } = await visit(mock.url, { oauth, user: null });
  expect(failure).toBeUndefined();
  const [header, claims, signature = ''] = mock.to('/token')[0]?.parameters.get('client_assertion')?.split('.') ?? [];
  const key = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  expect(verify('sha256', Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, 'base64url'))).toBe(true);
  expect(logText()).not.toContain(signature);
});

test('calls that lack a scope share one step-up, which keeps the earlier scopes', async () => {
  const { call, prompts } = await visit(mock.url);
  const outcomes = await Promise.all([call('write'), call('write'), call('write')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
  expect(prompts.map(({ scope, stepUp }) => [scope, stepUp])).toEqual([
    ['read', false],
    ['read write', true],
  ]);
});

test('a callback with a wrong state is turned away, and the wait goes on', async () => {
  const statuses: number[] = [];
  const { failure } = await visit(mock.url, {
    user: async ({ url }) => {
      const back = (await fetch(url, { redirect: 'manual' })).headers.get('location') as string;
      statuses.push((await fetch(back.replace('state=', 'state=x'))).status);
      await fetch(back);
    },
  });
  expect([failure, statuses, mock.to('/token').length]).toEqual([undefined, [400], 1]);
});

test('declining fails the call and leaves the connection', async () => {
  const { call } = await visit(mock.url, { user: (prompt) => (prompt.stepUp ? prompt.decline() : fetch(prompt.url)) });
  expect((await call('write')).cause?.code).toBe('AUTH_REQUIRED');
  expect((await call('read')).status).toBe('ok');
});

test('closing the connection withdraws the prompt', async () => {
  const run = await visit(mock.url, { user: (prompt) => (prompt.stepUp ? run.connection.close() : fetch(prompt.url)) });
  expect((await run.call('write')).status).toBe('cancelled');
  await expect.poll(() => run.prompts[1]?.over.aborted).toBe(true);
});

test('a script fails at once, and registers nothing', async () => {
  expect((await visit(mock.url, { user: null })).failure?.code).toBe('AUTH_REQUIRED');
  expect(mock.to('/register')).toEqual([]);
});
