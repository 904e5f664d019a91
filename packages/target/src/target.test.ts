import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSecretName, joinCommandLine, maskTarget, secretsOf, splitCommandLine } from './index.ts';

test.each([
  ['node srv.js --label "two words" \'\'', ['node', 'srv.js', '--label', 'two words', '']],
  ['java -jar D:\\srv\\new\\app.jar', ['java', '-jar', 'D:\\srv\\new\\app.jar']],
  ['run "\\\\host\\My Files\\x"', ['run', '\\\\host\\My Files\\x']],
  ['a my\\ file \\\n  $HOME "say \\"hi\\""', ['a', 'my file', '$HOME', 'say "hi"']],
])('splits %s', (line, words) => {
  expect(splitCommandLine(line)).toEqual(words);
});

test('an open quote is named', () => {
  expect(() => splitCommandLine('node "a')).toThrow('opening " with no closing one');
});

test('joined words split into the same words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a é\'"\\\n$') });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(splitCommandLine(joinCommandLine(words))).toEqual(words);
    }),
    { seed: 1 },
  );
});

test('names that say "secret", and names that only look so', () => {
  const secret = [
    'API_KEY',
    'GITHUB_TOKEN',
    'x-api-key',
    'Authorization',
    'clientSecret',
    'PGPASSWORD',
    '--token',
    'Cookie',
  ];
  const plain = ['DEBUG', 'PWD', 'MAX_TOKENS', 'TOKEN_URL', 'SSH_AUTH_SOCK', 'KEYBOARD', 'AUTHOR', 'WWW-Authenticate'];
  expect([...secret, ...plain].filter(isSecretName)).toEqual(secret);
});

test('a command loses its credentials and nothing else', () => {
  const args = ['--token', 't1', '--api-key=t2', 'postgres://me:t3@db/x', '--header', 'Authorization: Bearer t4', '-v'];
  const target = { type: 'command', command: 'srv', args, env: { DEBUG: '1', API_KEY: 't5', OWN: 't6' } };
  const server = { target, secretNames: ['own'] };
  expect(maskTarget(server)).toMatchObject({
    args: ['--token', '***', '--api-key=***', 'postgres://me:***@db/x', '--header', 'Authorization: Bearer ***', '-v'],
    env: { DEBUG: '1', API_KEY: '***', OWN: '***' },
  });
  expect(secretsOf(server).sort()).toEqual(['t1', 't2', 't3', 't4', 't5', 't6']);
});

test('a URL and its headers lose their credentials and nothing else', () => {
  const headers = { 'X-Tenant': 'acme', 'X-Own': 'Bearer t3' };
  expect(maskTarget({ target: { type: 'url', url: 'https://t1@h/mcp?v=2&api_key=t2', headers } })).toMatchObject({
    url: 'https://***@h/mcp?v=2&api_key=***',
    headers: { 'X-Tenant': 'acme', 'X-Own': 'Bearer ***' },
  });
});
