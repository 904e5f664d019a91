import { JsonNode } from '@mcp-inspector/json';
import { scrubber } from '@mcp-inspector/log';
import { describe, expect, test } from 'vitest';
import { essenceOf } from './essence.ts';
import { decodeSuite } from './suite.ts';
import { judge } from './verdict.ts';

const json = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const says = (text) => ({ content: [{ type: 'text', text: json(text) }] });

function verdictOf(fields, reply) {
  const text = `{"version":1,"calls":[{"tool":"t",${json(fields).slice(1)}]}`;
  const message = JsonNode.parse(json(reply));
  const scrub = scrubber([]);
  const outcome = essenceOf({ result: message.get('result'), error: message.get('error') }, scrub);
  return judge(decodeSuite('s.json', text).calls[0], { outcome, given: [], scrub });
}

describe.each([
  [
    'the whole result',
    { expect: { result: { a: 1, b: [1, 2] } } },
    [{ b: [1, 2], a: 1 }],
    [{ a: 1 }, { a: 1, b: [2, 1] }, { a: 1, b: [1, 2], c: null }],
  ],
  [
    'exact digits',
    '{"expect":{"result":{"n":9007199254740993,"x":1.0}}}',
    ['{"n":9007199254740993,"x":1.0}'],
    ['{"n":9007199254740992,"x":1.0}', '{"n":9007199254740993,"x":1}'],
  ],
  ['escapes', { expect: { result: { é: 'é/' } } }, ['{"\\u00e9":"\\u00e9\\/"}'], [{ é: 'e/' }]],
  [
    "the protocol's bookkeeping",
    { expect: { result: {} } },
    [{ resultType: 'complete', ttlMs: 0, isError: false, _meta: { 'io.modelcontextprotocol/serverInfo': {} } }],
    [{ _meta: { mine: 1 } }],
  ],
  [
    'a subset',
    { expect: { contains: { a: { b: null } } } },
    [{ a: { b: null, c: 2 }, d: 3 }],
    [{ a: {} }, { a: [] }, { a: { b: null }, isError: true }],
  ],
  [
    'a subset of an array',
    { expect: { contains: { a: [{ id: 1 }, { id: 3 }] } } },
    [{ a: [{ id: 0 }, { id: 1, x: 1 }, { id: 2 }, { id: 3 }] }],
    [{ a: [{ id: 3 }, { id: 1 }] }, { a: [{ id: 1 }] }, { a: [] }],
  ],
  [
    'an ignored path',
    { ignore: ['a.*.id'], expect: { result: { a: [{ id: 1, x: 1 }] } } },
    [{ a: [{ id: 2, x: 1 }] }, { a: [{ x: 1 }] }],
    [{ a: [{ id: 1, x: 2 }] }, { a: [] }],
  ],
  [
    'an ignored key at any depth',
    { ignore: ['**.at'], expect: { result: { at: 1, a: { at: 1, flat: 1 } } } },
    [{ at: 2, a: { at: 3, flat: 1 } }],
    [{ at: 1, a: { at: 1, flat: 2 } }],
  ],
  [
    'JSON in a text block',
    { ignore: ['content.0.text.at'], expect: { result: says({ at: 1, x: 1 }) } },
    [says('{ "x": 1, "at": 2 }')],
    [says({ at: 1, x: 2 }), says('prose')],
  ],
  [
    'that JSON spelt out',
    { expect: { contains: { content: [{ text: { x: 1 } }] } } },
    [says({ x: 1, y: 2 })],
    [says({ x: 2 })],
  ],
  [
    'a pattern',
    { match: { 'ids.*': '^\\d+$' }, expect: { result: { ids: ['1'] } } },
    [{ ids: ['22'] }, { ids: [7, 8] }],
    [{ ids: ['1', 'x'] }, { ids: [] }],
  ],
])('%s', (_, fields, passing, failing) => {
  const passes = (result) => verdictOf(fields, `{"result":${json(result)}}`).passed;
  test.each(passing)('passes %j', (result) => expect(passes(result)).toBe(true));
  test.each(failing)('fails %j', (result) => expect(passes(result)).toBe(false));
});

test('an error is met by its named parts, and by nothing that succeeds', () => {
  const fields = { expect: { error: { code: -32602 } } };
  expect(verdictOf(fields, { error: { code: -32602, message: 'any' } }).passed).toBe(true);
  expect(verdictOf(fields, { error: { code: -32603 } }).problems).toEqual(['The error is not as expected.']);
  expect(verdictOf(fields, { result: { isError: true } }).problems).toEqual([
    'Expected a JSON-RPC error, but got a tool error.',
  ]);
});

test('an element of a subset that has changed is shown against itself, not against its neighbour', () => {
  const fields = { expect: { contains: { plants: [{ id: 'monstera', dry: false }, { id: 'gone' }, { id: 'aloe' }] } } };
  const plants = [{ id: 'basil', dry: false }, { id: 'monstera', dry: true }, { id: 'aloe' }];
  expect(verdictOf(fields, { result: { plants } }).change.seen.value.value()).toEqual({ plants: plants.slice(1) });
});

test('a call that expects nothing fails', () => {
  expect(verdictOf({ name: 'n' }, { result: {} }).problems).toEqual(['The call expects nothing yet.']);
});

test('a pattern that would run for ever is stopped', () => {
  const fields = { match: { a: '^(a+)+$' }, expect: { contains: {} } };
  expect(verdictOf(fields, { result: { a: `${'a'.repeat(60)}!` } }).problems).toEqual([
    'The pattern /^(a+)+$/ took more than 1 s on a. Make it simpler.',
  ]);
});
