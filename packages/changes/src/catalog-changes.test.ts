import { JsonNode, numberFrom, stringify } from '@mcp-inspector/json';
import { toCatalogItem } from '@mcp-inspector/log';
import { describe, expect, test } from 'vitest';
import { catalogChanges } from './index.ts';

const item = (value, kind = 'tools') => toCatalogItem(kind, JsonNode.parse(stringify(value)));
const object = (properties, required = [], more = {}) => ({ type: 'object', properties, required, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const list = (items) => ({ type: 'array', items });
const [string, integer, number, nothing] = ['string', 'integer', 'number', 'null'].map((type) => ({ type }));
const pet = (kind, more = {}) => object({ kind: { const: kind, type: 'string' }, ...more }, ['kind']);

function details(before, after, kind) {
  const [change] = catalogChanges([item({ name: 't', ...before }, kind)], [item({ name: 't', ...after }, kind)]);
  return (change?.details ?? []).map(({ message, breaking }) => (breaking ? `! ${message}` : message));
}
const inputs = (before, after) => details({ inputSchema: before }, { inputSchema: after });
const outputs = (before, after) => details({ outputSchema: before }, { outputSchema: after });
const breaks = (messages) => messages.some((message) => message.startsWith('!'));

test('items are told apart by kind and name, and only a removal breaks', () => {
  const before = [item({ name: 'a' }), item({ name: 'b' }), item(7), item({ name: 'c', description: 'x' })];
  const after = [item({ name: 'c', description: 'y' }), item({ name: 'b' }), item({ name: 'a' }, 'prompts')];
  expect(catalogChanges(before, after)).toEqual([
    {
      kind: 'tools',
      key: 'c',
      type: 'altered',
      breaking: false,
      details: [{ message: 'description changed from "x" to "y"', breaking: false }],
    },
    { kind: 'prompts', key: 'a', type: 'added', breaking: false, details: [] },
    { kind: 'tools', key: 'a', type: 'removed', breaking: true, details: [] },
  ]);
});

describe('a narrower schema breaks an input, and the way back breaks an output', () => {
  test.each([
    [number, integer, 'x: type changed from number to integer'],
    [{}, string, 'x: type changed from any to string'],
    [{ anyOf: [string, nothing] }, string, 'x: type changed from string | null to string'],
    [{ type: ['string', 'integer'] }, integer, 'x: type changed from string | integer to integer'],
    [string, { enum: ['a', 'b'] }, 'x: type changed from string to "a" | "b"'],
    [{ enum: ['a', 'b', 'c'] }, { enum: ['b', 'a'] }, 'x: no longer allows "c"'],
    [{ enum: ['a', 'b'] }, { const: 'a' }, 'x: no longer allows "b"'],
    [{ ...integer, minimum: 1, maximum: 3 }, { enum: [1, 3] }, 'x: type changed from integer to 1 | 3'],
    [{ ...number, minimum: 0 }, { ...number, exclusiveMinimum: 0 }, 'x: now has exclusiveMinimum 0 (was minimum 0)'],
    [
      { ...integer, maximum: numberFrom('9007199254740993') },
      { ...integer, maximum: 9007199254740992 },
      'x: now has maximum 9007199254740992 (was maximum 9007199254740993)',
    ],
    [string, { ...string, maxLength: 5 }, 'x: now has maxLength 5'],
    [string, { ...string, pattern: '^a' }, 'x: pattern "^a" was added'],
    [{ multipleOf: 2 }, { multipleOf: 4 }, 'x: multipleOf changed from 2 to 4'],
    [list(number), list(integer), 'x[]: type changed from number to integer'],
    [{ prefixItems: [string, number] }, { prefixItems: [string, integer] }, 'x.1: type changed from number to integer'],
    [{ additionalProperties: number }, { additionalProperties: integer }, 'x.*: type changed from number to integer'],
    [object({ y: string }), object({ y: string }, ['y']), 'x.y: now required'],
    [{ oneOf: [pet('cat'), pet('dog')] }, pet('dog'), 'x: no longer allows object with kind "cat"'],
    [
      { oneOf: [pet('cat', { age: number }), pet('dog', { age: number })] },
      { oneOf: [pet('dog', { age: number }), pet('cat', { age: integer })] },
      'x.age: type changed from number to integer',
    ],
    [{ anyOf: [list(string), list(integer)] }, list(string), 'x[]: type changed from integer to string'],
    [string, false, 'x: type changed from string to never'],
  ])('%j to %j', (wide, narrow, message) => {
    const [before, after] = [object({ x: wide }), object({ x: narrow })];
    expect(inputs(before, after)).toEqual([`! argument ${message}`]);
    expect(breaks(outputs(after, before))).toBe(true);
    expect(breaks(inputs(after, before))).toBe(false);
    expect(breaks(outputs(before, after))).toBe(false);
  });
});

test('added and removed members', () => {
  const [one, two] = [object({ a: string }), object({ a: string, b: string })];
  const closed = (schema) => ({ ...schema, additionalProperties: false });
  expect(inputs(one, two)).toEqual(['argument b: added']);
  expect(inputs(one, { ...two, required: ['b'] })).toEqual(['! argument b: added, and required']);
  expect(inputs(two, one)).toEqual(['argument b: removed']);
  expect(inputs(closed(two), closed(one))).toEqual(['! argument b: removed']);
  expect(inputs(one, closed(one))).toEqual(['! arguments: no longer allows other keys']);
  expect(outputs(two, one)).toEqual(['! output b: removed']);
  expect(outputs(closed(one), closed({ ...two, required: ['b'] }))).toEqual(['output b: added, and required']);
  expect(outputs(one, undefined)).toEqual(['! outputSchema was removed']);
  expect(outputs(undefined, one)).toEqual(['outputSchema was added']);
});

test("a prompt's arguments", () => {
  const before = { arguments: [{ name: 'a' }, { name: 'b' }] };
  expect(details(before, { arguments: [{ name: 'b' }, { name: 'a', required: false }] }, 'prompts')).toEqual([]);
  expect(details(before, { arguments: [{ name: 'a', required: true }] }, 'prompts')).toEqual([
    '! argument a: now required',
    'argument b: removed',
  ]);
});

test.each([
  ['a moved definition', object({ x: pet('cat') }), object({ x: ref('Cat') }, [], { $defs: { Cat: pet('cat') } })],
  ['reordered keys', object({ a: string, b: string }, ['a', 'b']), object({ b: string, a: string }, ['b', 'a'])],
  ['two ways to allow null', object({ x: { anyOf: [string, nothing] } }), object({ x: { type: ['null', 'string'] } })],
  [
    'two ways to say positive',
    object({ x: { ...integer, minimum: 1 } }),
    object({ x: { ...integer, exclusiveMinimum: 0 } }),
  ],
  ["Zod's safe integers", object({ x: integer }), object({ x: { ...integer, maximum: Number.MAX_SAFE_INTEGER } })],
  ['another dialect', object({}), object({}, [], { $schema: 'http://json-schema.org/draft-07/schema#' })],
])('%s is no change', (_, before, after) => {
  expect(inputs(before, after)).toEqual([]);
});

test('annotations are named, and break nothing', () => {
  const tool = (days, readOnlyHint) => ({
    annotations: { readOnlyHint },
    inputSchema: object({ days: { anyOf: [integer, string], default: days } }),
  });
  expect(details(tool(3, true), tool(5, false))).toEqual([
    'argument days: default changed from 3 to 5',
    'annotations.readOnlyHint changed from true to false',
  ]);
});

test('a change in a recursive definition is named once', () => {
  const tree = (value, required) =>
    object({ root: ref('Node') }, [], { $defs: { Node: object({ value, children: list(ref('Node')) }, required) } });
  expect(inputs(tree(number, []), tree(integer, ['value']))).toEqual([
    '! argument root.value: now required',
    '! argument root.value: type changed from number to integer',
  ]);
});

test('a change at the end of 2^3000 paths is found', () => {
  const chain = (last) => {
    const links = Array.from({ length: 3000 }, (_, at) => [at, object({ a: ref(at + 1), b: ref(at + 1) })]);
    return { ...ref(0), $defs: { ...Object.fromEntries(links), 3000: last } };
  };
  expect(breaks(inputs(chain(number), chain(integer)))).toBe(true);
});
