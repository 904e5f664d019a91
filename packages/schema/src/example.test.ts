import { expect, test } from 'vitest';
import { example } from './example.ts';
import { validate } from './validation/validate.ts';

const STRING = { type: 'string' };
const holding = (x) => ({ type: 'object', properties: { x }, required: ['x'] });
const FORMATS = [
  'date',
  'date-time',
  'time',
  'duration',
  'email',
  'hostname',
  'uri',
  'uuid',
  'ipv4',
  'ipv6',
  'json-pointer',
];

test.each([
  ...FORMATS.map((format) => ({ type: 'string', format })),
  { type: 'string', minLength: 12 },
  { type: 'string', maxLength: 2 },
  { type: 'string', pattern: '^[A-Z]{2}-\\d{3,}$' },
  { type: 'string', pattern: '^(?:red|green)\\.[^a-z\\s]+$' },
  { type: 'string', pattern: '^[a-z][a-z0-9_]*$', minLength: 5, maxLength: 6 },
  { type: 'string', pattern: '^sk_', minLength: 8 },
  { type: 'string', pattern: '^[ぁ-ん]\\p{Lu}$' },
  { type: 'integer', exclusiveMinimum: 10, multipleOf: 5 },
  { type: 'integer', maximum: -3 },
  { type: 'integer', multipleOf: 1.5 },
  { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: 'number', minimum: 0.25, maximum: 0.35, multipleOf: 0.1 },
  { type: 'array', items: { enum: ['a', 'b', 'c'] }, minItems: 3, uniqueItems: true },
  { type: 'array', items: { type: 'string', pattern: '^\\d$' }, minItems: 2, uniqueItems: true },
  { type: 'array', items: [STRING, { type: 'boolean' }], additionalItems: false },
  { type: 'array', maxItems: 0 },
  { type: 'object', additionalProperties: STRING, minProperties: 2 },
  { type: 'object', additionalProperties: STRING, propertyNames: { enum: ['en', 'nb'] } },
  { type: 'object', patternProperties: { '^x-\\w+$': STRING }, additionalProperties: false },
  { type: 'object', properties: { a: STRING, b: STRING, c: false }, required: ['b'], maxProperties: 1 },
  { type: 'object', properties: { id: STRING, slug: STRING }, oneOf: [{ required: ['id'] }, { required: ['slug'] }] },
  { type: 'object', properties: { on: { type: 'boolean' } }, dependentSchemas: { on: holding({ type: 'integer' }) } },
  { anyOf: [{ $ref: '#' }, { type: 'null' }] },
  { type: 'array', items: { $ref: '#' } },
])('the example for %j is valid', (property) => {
  const schema = holding(property);
  expect(validate(schema, example(schema), { formats: true })).toEqual([]);
});

test("the schema's own example comes first, then its default", () => {
  const properties = { a: { ...STRING, examples: ['given'], default: 'preset' }, b: { ...STRING, default: 'preset' } };
  expect(example({ properties })).toEqual({ a: 'given', b: 'preset' });
});

test.each(['((a{9999}){9999}){9999}', '(?P<name>a)', '('.repeat(1500)])(
  'a pattern that gives no text is passed over (%#)',
  (pattern) => {
    expect(example(holding({ ...STRING, pattern }))).toEqual({ x: 'example' });
  },
);
