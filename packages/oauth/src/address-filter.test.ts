import { expect, test } from 'vitest';
import { checkUrl, filteredLookup } from './address-filter.ts';

// Nothing here opens a socket or asks a name server.
const server = new URL('https://notes.example/mcp');

test.each(['169.254.1.1', '0xa9fe0101', '[fe80::1]', '[::ffff:169.254.1.1]', '[fd00:ec2::1]'])(
  '%s is refused',
  (host) => {
    expect(() => checkUrl(new URL(`http://${host}/`), server)).toThrow(/link-local/);
  },
);

test.each(['127.0.0.1', '10.0.0.5', '[::1]', 'id.example'])('%s passes', (host) => {
  expect(() => checkUrl(new URL(`http://${host}/`), server)).not.toThrow();
});

test('the host that the user chose passes', () => {
  expect(() => checkUrl(new URL('http://169.254.1.1/a'), new URL('http://169.254.1.1/mcp'))).not.toThrow();
});

test.each([
  ['169.254.1.1', true],
  [
    [
      { address: '192.0.2.1', family: 4 },
      { address: 'fe80::1', family: 6 },
    ],
    true,
  ],
  [[{ address: '192.0.2.1', family: 4 }], false],
])('a name that resolves to %j is refused: %s', (found, isRefused) => {
  const errors: unknown[] = [];
  filteredLookup((_host, _options, done) => done(null, found, 4))('id.example', {}, (error) => errors.push(error));
  expect(errors).toEqual([isRefused ? expect.any(Error) : null]);
});
