import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { protectedServer } from '../support/protected-server.ts';

test('a script with no login ends at once, and is told its ways on', async ({ sandbox }) => {
  const { url, issuer } = await protectedServer(sandbox);
  const { code, stderr } = await sandbox.run(['list', '--json', url]);
  expect(code).toBe(3);
  expect(stderr).toMatch(new RegExp(`Cause +The server wants a sign-in at ${issuer}.*\\n +Fix +Sign in once`));
  expect(JSON.parse(stderr.trim().split('\n').at(-1)).error.code).toBe('auth_required');
});

test('a client signs in with its key file, however that was saved', async ({ sandbox }) => {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const robot = {
    client_id: 'robot',
    token_endpoint_auth_method: 'private_key_jwt',
    jwks: { keys: [publicKey.export({ format: 'jwk' })] },
    grant_types: ['client_credentials'],
    response_types: [],
    redirect_uris: [],
  };
  const { url } = await protectedServer(sandbox, { clients: [robot] });
  const pem = privateKey.export({ type: 'pkcs1', format: 'pem' });
  writeFileSync(join(sandbox.folder, 'key.pem'), `\ufeff${pem.replaceAll('\n', '\r\n')}`);
  writeFileSync(join(sandbox.folder, 'public.pem'), publicKey.export({ type: 'spki', format: 'pem' }));
  const call = (key) =>
    sandbox.run(['call', 'whoami', '--client-credentials', '--client-id', 'robot', '--client-key', key, url]);
  expect(await call('public.pem')).toMatchObject({ code: 1, stderr: expect.stringContaining('must be a private key') });
  expect(await call('key.pem')).toMatchObject({ code: 0, stdout: 'You are robot\n' });
});
