import { writeFileSync } from 'node:fs';
import { createServer as createPlainServer } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { expect } from 'vitest';
import { httpMock } from '../support/http-mock.ts';
import { test } from '../support/node-test.ts';

test('an unknown authority is named, and can be trusted in two ways', async ({ sandbox }) => {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
    algorithm: 'sha256',
    keySize: 2048,
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  const caFile = join(sandbox.folder, 'ca.pem');
  writeFileSync(caFile, cert);
  const url = await sandbox.serve(createServer({ cert, key }, httpMock()), 'https');
  expect(await sandbox.run(['call', 'hello', url])).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/self.signed[\s\S]*--ca-file/),
  });
  expect((await sandbox.run(['call', 'hello', '--ca-file', caFile, url])).code).toBe(0);
  expect((await sandbox.run(['call', 'hello', url], { env: { NODE_EXTRA_CA_CERTS: caFile } })).code).toBe(0);
});

test('https to a plain port says so', async ({ sandbox }) => {
  const url = await sandbox.serve(createPlainServer(httpMock()), 'https');
  expect(await sandbox.run(['list', url])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('speaks plain HTTP'),
  });
});
