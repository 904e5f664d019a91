import { decodeFrame } from '@mcp-inspector/log';
import { expect, test } from 'vitest';
import { headerParameters, requestHeaders } from './index.ts';

const marked = (name, type = 'string') => ({ type, 'x-mcp-header': name });
const schema = { properties: { a: marked('A'), nested: { properties: { n: marked('N', 'integer') } } } };
const headersOf = (args, revision = '2026-07-28') =>
  requestHeaders(
    decodeFrame(JSON.stringify({ id: 1, method: 'tools/call', params: { name: 't', arguments: args } })).messages[0],
    revision,
    () => schema,
  );

test.each([
  ['plain value', 'plain value'],
  ['', ''],
  [' padded', '=?base64?IHBhZGRlZA==?='],
  ['a\r\nX: b', '=?base64?YQ0KWDogYg==?='],
  ['=?base64?x?=', '=?base64?PT9iYXNlNjQ/eD89?='],
  [null, undefined],
])('the value %j', (a, expected) => {
  expect(headersOf({ a, nested: { n: -7 } })).toEqual({
    'MCP-Protocol-Version': '2026-07-28',
    'Mcp-Method': 'tools/call',
    'Mcp-Name': 't',
    'Mcp-Param-A': expected,
    'Mcp-Param-N': '-7',
  });
});

test('the older revisions mirror nothing', () => {
  expect(headersOf({ a: 'x' }, '2025-06-18')).toEqual({ 'MCP-Protocol-Version': '2025-06-18' });
});

test.each([
  [{ a: marked('has space') }, 'header name'],
  [{ a: marked('A', 'number') }, 'a string, an integer or a boolean'],
  [{ a: marked('A'), b: marked('a') }, 'used twice'],
  [{ a: { items: marked('A') } }, '"properties" alone'],
  [{ a: { anyOf: [marked('A')] } }, '"properties" alone'],
])('%j is invalid', (properties, words) => {
  expect(headerParameters({ properties }).problems).toMatchObject([{ message: expect.stringContaining(words) }]);
});
