import { parse } from '@mcp-inspector/json';
import { describe, expect, test } from 'vitest';
import { validate } from './validate.ts';
import { validate as validateInTime } from './validate-node.ts';

const json = (value) => (typeof value === 'string' ? parse(value) : value);
const messages = (schema, value, options?) =>
  validate(json(schema), json(value), options).map(({ message }) => message);
const property = (schema, valueText, options?) =>
  messages({ properties: { v: json(schema) } }, `{"v":${valueText}}`, options);

const pet = (kind, key) => ({
  type: 'object',
  properties: { kind: { const: kind }, [key]: { type: 'integer' } },
  required: ['kind', key],
});

test.each([
  [{ type: 'integer' }, '"5"', 'v must be an integer, not a string'],
  [{ type: 'integer' }, '1.5', 'v must be an integer, not 1.5'],
  [{ type: 'string', enum: ['s', 'm'] }, '1', 'v must be one of "s", "m", not 1'],
  [{ minimum: 10 }, '3', 'v must be at least 10'],
  [{ minimum: 3, exclusiveMinimum: true }, '3', 'v must be more than 3'],
  [{ multipleOf: 0.01 }, '0.015', 'v must be a multiple of 0.01'],
  [{ minLength: 1 }, '""', 'v must not be empty'],
  [{ maxItems: 1 }, '[1,2]', 'v must have at most 1 item'],
  [{ minProperties: 2 }, '{}', 'v must have at least 2 keys'],
  [{ pattern: '^a' }, '"b"', 'v must match /^a/'],
  [{ required: ['a "b"'] }, '{}', 'v.a "b" is required'],
  [{ additionalProperties: false }, '{"a/b~ %25+é":1}', 'v.a/b~ %25+é is not allowed'],
  [{ propertyNames: { maxLength: 1 } }, '{"ab":1}', 'The key v.ab must have at most 1 character'],
  [{ properties: { $ref: { type: 'null' } } }, '{"$ref":true}', 'v.$ref must be null, not a boolean'],
  [{ items: [{ type: 'string' }], additionalItems: false }, '["a",1]', 'v.1 is not allowed'],
  [{ prefixItems: [{ type: 'string' }] }, '[1]', 'v.0 must be a string, not 1'],
  [{ contains: { const: 1 } }, '[2,3]', 'v must hold an item that matches the schema under "contains"'],
  [{ dependentRequired: { a: ['b'] } }, '{"a":1}', 'v.b is required'],
  [{ dependencies: { a: ['b'] } }, '{"a":1}', 'v.b is required'],
  ['{"if":{"required":["a"]},"then":{"required":["b"]}}', '{"a":1}', 'v.b is required'],
  [{ not: { const: 1 } }, '1', 'v must not match {"const":1}'],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, '1', 'v must be a string or null, not 1'],
  [{ anyOf: [{ type: 'string', maxLength: 2 }, { type: 'null' }] }, '"abc"', 'v must have at most 2 characters'],
  [{ oneOf: [pet('cat', 'lives'), pet('dog', 'tricks')] }, '{"kind":"dog"}', 'v.tricks is required'],
  [
    { oneOf: [pet('cat', 'lives'), pet('dog', 'tricks')] },
    '{"kind":"ox"}',
    'v.kind must be one of "cat", "dog", not "ox"',
  ],
  [{ oneOf: [{ type: 'integer' }, { type: 'number' }] }, '1', 'v matches more than one branch of "oneOf"'],
])('%j given %s says: %s', (schema, value, message) => {
  expect(property(schema, value)).toEqual([message]);
});

test('a problem has the path of its field', () => {
  const schema = {
    items: { anyOf: [{ $ref: '#/$defs/a b' }, { type: 'null' }] },
    $defs: { 'a b': pet('cat', 'lives') },
  };
  const paths = validate(schema, [null, { kind: 'cat' }, { kind: 'cat', lives: '9' }]).map(({ path }) => path);
  expect(paths).toEqual([
    [1, 'lives'],
    [2, 'lives'],
  ]);
});

test.each([
  ['{"maximum":9223372036854775807}', '9223372036854775807', '9223372036854775808'],
  ['{"exclusiveMinimum":-9007199254740993}', '-9007199254740992', '-9007199254740993'],
  ['{"const":9007199254740993}', '9007199254740993.0', '9007199254740992'],
  ['{"enum":[[1]]}', '[1.0]', '[1.00000000000000000001]'],
  ['{"multipleOf":2}', '9007199254740994', '9007199254740993'],
  ['{"multipleOf":0.1}', '0.3', '0.35'],
  ['{"type":"integer"}', '1e999999999', '1.00000000000000000001'],
  ['{"exclusiveMinimum":0}', '1e-400', '-0'],
  ['{"uniqueItems":true}', '[9007199254740992,9007199254740993]', '[100,1e2]'],
])('%s takes %s and refuses %s', (schema, right, wrong) => {
  expect(property(schema, right)).toEqual([]);
  expect(property(schema, wrong)).toHaveLength(1);
});

test('keywords beside a $ref count in 2020-12 and not in draft-07', () => {
  const schema = { properties: { v: { $ref: '#/definitions/n', maximum: 1 } }, definitions: { n: { type: 'number' } } };
  expect(messages(schema, { v: 2 })).toEqual(['v must be at most 1']);
  expect(messages({ ...schema, $schema: 'http://json-schema.org/draft-07/schema#' }, { v: 2 })).toEqual([]);
});

test('references resolve by anchor and by $id', () => {
  const schema = {
    $id: 'https://example.com/root',
    properties: { a: { $ref: '#flag' }, b: { $ref: 'inner' } },
    $defs: {
      flag: { $anchor: 'flag', type: 'boolean' },
      inner: { $id: 'inner', $ref: '#/$defs/flag', $defs: { flag: { type: 'null' } } },
    },
  };
  expect(messages(schema, { a: 1, b: 1 })).toEqual(['a must be a boolean, not 1', 'b must be null, not 1']);
});

test('formats are checked only when asked for', () => {
  expect(property({ format: 'date' }, '"soon"')).toEqual([]);
  expect(property({ format: 'date' }, '"soon"', { formats: true })).toEqual(['v must be in the date format']);
});

describe('a broken schema', () => {
  test('has its sound parts checked, and raises no false alarm', () => {
    const remote = { $ref: 'https://example.com/schema' };
    const properties = {
      a: { pattern: '(?P<x>a)' },
      b: { oneOf: [remote, remote] },
      c: { type: 'str', required: true },
    };
    const schema = { properties: { ...properties, d: { type: 'string' } } };
    expect(messages(schema, { a: 'b', b: 1, c: {}, d: 1 })).toEqual(['d must be a string, not 1']);
  });

  test('that is only a cycle leaves the value unchecked', () => {
    expect(validate({ $ref: '#' }, {})).toMatchObject([{ unchecked: true }]);
  });

  test('with a pattern that never ends is stopped', () => {
    expect(validateInTime({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`)).toMatchObject([{ unchecked: true }]);
    expect(validateInTime({ pattern: '^(a+)+$' }, 'b')).toEqual([
      { path: [], message: 'The value must match /^(a+)+$/' },
    ]);
  });
});

test('a value with very many faults still gets a verdict', () => {
  const problems = validate({ properties: { v: { items: { type: 'string' } } } }, { v: Array(100_000).fill(true) });
  expect(problems[0].message).toBe('v.0 must be a string, not a boolean');
});
