import { beforeEach, expect, test } from 'vitest';
import {
  ISSUER_METADATA,
  type ProtectedServer,
  RESOURCE_METADATA,
  type Reply,
  startProtectedServer,
} from './protected-server.ts';
import { useFreshHome, visit } from './visitor.ts';

let mock: ProtectedServer;
beforeEach(async () => {
  useFreshHome();
  mock = await startProtectedServer();
});

const answer = (path: string, reply: Reply) => Object.assign(mock.routes, { [path]: () => reply });
const resource = (fields: object) => Object.assign(mock.resource, fields);
const issuer = (fields: object) => Object.assign(mock.issuer, fields);
const callback = (fields: object) => Object.assign(mock.callback, fields);
const jwt = (claims: object) =>
  [{ alg: 'none' }, claims, {}].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');

test.each<[string, () => unknown, string, RegExp]>([
  [
    'another resource',
    () => resource({ resource: 'https://api.example/mcp' }),
    'resource',
    /for the resource https:\/\/api.example\/mcp/,
  ],
  ['no issuer', () => resource({ authorization_servers: [] }), 'resource', /names no authorization server/],
  [
    'malformed resource metadata',
    () => resource({ resource: undefined }) && answer(ISSUER_METADATA, { status: 404 }),
    'issuer',
    /is unusable: resource: /,
  ],
  ['an issuer without metadata', () => answer(ISSUER_METADATA, { status: 404 }), 'issuer', /no metadata at any/],
  [
    'an issuer under another name',
    () => issuer({ issuer: 'https://id.example' }),
    'issuer',
    /gives its issuer as https:\/\/id.example/,
  ],
  ['a missing endpoint', () => issuer({ token_endpoint: undefined }), 'issuer', /token_endpoint: /],
  ['a web page for metadata', () => answer(ISSUER_METADATA, { body: '<html>' }), 'issuer', /not JSON/],
  ['endless metadata', () => answer(ISSUER_METADATA, { body: ' '.repeat(2 ** 21) }), 'issuer', /larger than 1 MiB/],
  ['a token endpoint without TLS', () => issuer({ token_endpoint: 'http://id.invalid/token' }), 'issuer', /not https/],
  ['no registration', () => issuer({ registration_endpoint: undefined }), 'client', /--client-id/],
  ['a refused registration', () => answer('/register', { status: 403, body: 'closed' }), 'client', /HTTP 403.*closed/],
  [
    'a non-web authorization URL',
    () => issuer({ authorization_endpoint: 'example-app://authorize' }),
    'authorize',
    /never opened/,
  ],
  ['no S256', () => issuer({ code_challenge_methods_supported: ['plain'] }), 'authorize', /S256/],
  [
    'a refusal',
    () => callback({ error: 'invalid_scope', error_description: 'no read' }),
    'callback',
    /invalid_scope \(no read\)/,
  ],
  [
    "a stranger's error",
    () => callback({ iss: 'https://id.example', error: 'bait' }),
    'callback',
    /^(?!.*bait).*iss is https:\/\/id.example/,
  ],
  ['a missing iss', () => issuer({ authorization_response_iss_parameter_supported: true }), 'callback', /no iss/],
  [
    'a refused client',
    () => answer('/token', { status: 401, body: { error: 'invalid_client' } }),
    'token',
    /invalid_client. Check the client id/,
  ],
  ['a crash', () => answer('/token', { status: 500, body: 'Traceback' }), 'token', /HTTP 500/],
  ['a misnamed token', () => answer('/token', { body: { accessToken: 'hidden' } }), 'token', /access_token: /],
  [
    'a token for another audience',
    () => answer('/token', { body: { access_token: jwt({ aud: 'api' }), token_type: 'Bearer' } }),
    'access',
    /audience is api, not http/,
  ],
])('%s is explained at its step', async (_, breakIt, step, message) => {
  breakIt();
  const { failure, steps, prompts, logText } = await visit(mock.url);
  expect(failure?.message).toMatch(message);
  const failed = steps().filter(({ level }) => level === 'error');
  expect(failed.map(({ name, outcome, advice }) => [name, `${outcome} ${advice}`])).toEqual([[step, failure?.message]]);
  expect(prompts).toHaveLength(['callback', 'token', 'access'].includes(step) ? 1 : 0);
  expect(logText()).not.toMatch(/hidden|eyJ/);
});

test.each<[Reply, null | undefined]>([
  [{ status: 404 }, undefined],
  [{ status: 401 }, null],
  [{ body: '<!doctype html>' }, undefined],
])('a server that wants an API key is told from OAuth, when its other paths give %j', async (reply, user) => {
  for (const path of [RESOURCE_METADATA, ISSUER_METADATA, '/register']) answer(path, reply);
  answer('/mcp', { status: 401, body: 'Missing X-Key' });
  const { failure, prompts } = await visit(mock.url, { user });
  expect(failure).toMatchObject({
    code: 'HTTP_401',
    message: expect.stringMatching(/Missing X-Key.*wants an API key/),
  });
  expect(prompts).toEqual([]);
});

test('a plain 403 starts no sign-in', async () => {
  answer('/mcp', { status: 403, body: 'Invalid Origin' });
  expect((await visit(mock.url)).failure?.message).toContain('Invalid Origin');
  expect(mock.to(RESOURCE_METADATA)).toEqual([]);
});

test('a scope that never suffices is asked for once', async () => {
  const { call, prompts } = await visit(mock.url);
  answer('/mcp', { status: 403, headers: { 'WWW-Authenticate': 'Bearer error="insufficient_scope", scope="admin"' } });
  expect((await call('read')).cause?.message).toContain('The scopes asked for were: read admin.');
  expect(prompts).toHaveLength(2);
});
