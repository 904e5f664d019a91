import { parse, stringify } from '@mcp-inspector/json';
import { describe, expect, test } from 'vitest';
import { factsOf, signature } from './describe.ts';
import { draftFromText, formOf, initialDraft, readDraft } from './draft.ts';
import { editDraft } from './edits.ts';
import { example } from './example.ts';
import { isUntouched } from './field.ts';

const [STRING, INTEGER] = [{ type: 'string' }, { type: 'integer' }];
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const fresh = (schema) => readDraft(schema, initialDraft(schema));
const range = (length, make) => Array.from({ length }, (_, n) => make(n));
const sizeOf = (field) => field.children.reduce((sum, child) => sum + sizeOf(child), 1);

test.each([
  [STRING, '{"x":""}'],
  [INTEGER, '{}'],
  [{ enum: ['a', 'b'] }, '{}'],
  [{ type: ['integer', 'null'] }, '{"x":null}'],
  [{ ...INTEGER, default: parse('1.0') }, '{"x":1.0}'],
  [object({ a: STRING, b: { ...STRING, default: 'b' } }, ['a']), '{"x":{"a":""}}'],
  [{ type: 'array', items: [STRING, { type: 'boolean' }] }, '{"x":["",false]}'],
])('a required %j starts as %s', (x, text) => expect(fresh(object({ x }))).toEqual({ ok: true, text }));

test.each([
  ['Zod 3', { anyOf: [{ anyOf: [{ not: {} }, STRING] }, { type: 'null' }] }, 'string | null'],
  ['Zod 4', { type: 'object', propertyNames: STRING, additionalProperties: INTEGER }, 'map<integer>'],
  ['Go', { type: ['null', 'array'], items: STRING }, 'string[] | null'],
  ['Rust', { type: 'integer', format: 'uint32', minimum: 0, nullable: true }, 'integer | null'],
  ['Rust', { oneOf: [{ ...STRING, enum: ['a'] }, object({ b: INTEGER })] }, '"a" | object'],
  ['Pydantic 1', { allOf: [{ $ref: '#/definitions/Size' }], default: 's' }, '"s" | "m" = "s"'],
])('what %s emits is understood: %j', (_, x, type) => {
  expect(signature({ ...object({ x }), definitions: { Size: { enum: ['s', 'm'] } } })).toBe(`x: ${type}`);
});

test.each([
  [true, true],
  [{}, true],
  [false, false],
  [{ not: {} }, false],
])('with additionalProperties of %j, keys are invited: %s', (additionalProperties, invites) => {
  expect(formOf({ additionalProperties }, { version: 1 }).shape.invitesKeys).toBe(invites);
});

test("a server's question starts with the defaults of optional fields too", () => {
  const schema = object({ a: { ...STRING, default: 'a' }, b: STRING }, []);
  expect(readDraft(schema, initialDraft(schema, { withDefaults: true })).text).toBe('{"a":"a"}');
});

test('a field is untouched until it has held something', () => {
  const schema = object({ a: STRING, b: STRING, pair: { type: 'array', prefixItems: [INTEGER] } });
  const draft = editDraft(schema, initialDraft(schema), [0], { kind: 'string', text: '' });
  expect(formOf(schema, draft).children.map(isUntouched)).toEqual([false, true, true]);
});

test('a draft outlives a change to the schema', () => {
  const draft = draftFromText(object({ a: STRING, gone: INTEGER }), '{"a":"text","gone":1}');
  expect(readDraft(object({ a: INTEGER, added: STRING }), draft).text).toBe('{"a":"text","added":"","gone":1}');
});

test.each([null, 7, { kind: 'object' }, { kind: 'array', items: [null] }])(
  'a stored value of %j counts as none',
  (value) => {
    expect(readDraft(object({ a: STRING }), { version: 1, value }).text).toBe('{"a":""}');
  },
);

test('a title is shown only where it says more than the key', () => {
  const properties = { ship_to: { title: 'Ship To' }, dob: { title: 'Born' }, home: { $ref: '#/$defs/A' } };
  const schema = { properties, $defs: { A: { title: 'Address' } } };
  expect(formOf(schema, initialDraft(schema)).children.map(factsOf)).toEqual([[], ['Born'], []]);
});

describe('a hostile schema gives a form of bounded size, a request and an example', () => {
  const self = { $ref: '#' };
  const doubling = range(60, (n) => [n, object({ a: { $ref: `#/$defs/${n + 1}` }, b: { $ref: `#/$defs/${n + 1}` } })]);
  const slow = { pattern: '^(a+)+$' };
  const bait = `${'a'.repeat(80)}!`;
  test.each([
    ['only a reference to itself', self],
    ['a required member that is the whole', object({ a: self, b: self })],
    ['a union of itself', object({ a: { $ref: '#/$defs/U' } })],
    ['a tuple of itself', object({ a: { $ref: '#/$defs/T' } })],
    ['required objects that double 60 times', { $ref: '#/$defs/0' }],
    [
      'unions that multiply',
      { allOf: range(40, (n) => ({ anyOf: [object({ [`a${n}`]: STRING }), object({ [`b${n}`]: STRING })] })) },
    ],
    ['a condition on itself', { if: self, else: self, dependentSchemas: { a: self }, required: ['a'] }],
    ['a slow pattern in a condition', { ...object({ a: { ...slow, default: bait } }), if: object({ a: slow }) }],
    ['a slow pattern for keys', { ...object({ [bait]: STRING }), patternProperties: { [slow.pattern]: STRING } }],
    [
      'references that lead nowhere',
      object({ a: { $ref: 'https://schemas.invalid/a' }, b: { $ref: '#/__proto__' }, c: { $ref: '%' } }),
    ],
    [
      'huge minimums',
      object({
        a: { type: 'array', minItems: 1e12, items: { minLength: 1e12 } },
        b: { type: 'object', minProperties: 1e12 },
      }),
    ],
    [
      'keywords of the wrong type',
      { type: 7, required: 'a', properties: { a: null, b: { enum: 1, items: 1, anyOf: {} }, c: [] } },
    ],
    ['5,000 levels', parse(`${'{"required":["a"],"properties":{"a":'.repeat(5000)}{}${'}}'.repeat(5000)}`)],
  ])('%s', (_, hostile) => {
    const U = { anyOf: [{ $ref: '#/$defs/U' }, { type: 'array', items: { $ref: '#/$defs/U' } }] };
    const T = { type: 'array', prefixItems: range(300, () => ({ $ref: '#/$defs/T' })) };
    const schema = { ...hostile, $defs: { ...Object.fromEntries(doubling), U, T } };
    expect(sizeOf(formOf(schema, initialDraft(schema)))).toBeLessThan(5000);
    expect(fresh(schema).text).toMatch(/^\{.*\}$/);
    expect(signature(schema).length).toBeLessThan(5000);
    expect(readDraft(schema, draftFromText(schema, stringify(example(schema)))).ok).toBe(true);
  });
});
