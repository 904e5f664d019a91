import { parse, stringify } from '@mcp-inspector/json';
import { expect, test } from 'vitest';
import { argumentsFromPairs, unknownKeys } from './pairs.ts';

const [STRING, INTEGER] = [{ type: 'string' }, { type: 'integer' }];
const pet = (kind, age) => ({ type: 'object', properties: { kind: { const: kind }, age } });
const SCHEMA = {
  properties: {
    zip: STRING,
    n: INTEGER,
    on: { type: 'boolean' },
    maybe: { anyOf: [STRING, { type: 'null' }] },
    either: { type: ['integer', 'string'] },
    level: { enum: [1, '2'] },
    ids: { type: 'array', items: INTEGER },
    tags: { type: 'array', items: STRING },
    boxes: { type: 'array', items: { $ref: '#/$defs/Box' } },
    labels: { type: 'object', additionalProperties: STRING },
    pet: { oneOf: [pet('cat', INTEGER), pet('dog', STRING)] },
    'a.b': INTEGER,
  },
  $defs: { Box: { type: 'object', properties: { w: INTEGER } } },
};

const convert = (line) =>
  stringify(
    argumentsFromPairs(
      SCHEMA,
      line.split(' ').map((pair) => pair.split(/=(.*)/, 2)),
    ),
  );

test.each([
  ['zip=90210', '{"zip":"90210"}'],
  ['zip={"a":1}', '{"zip":"{\\"a\\":1}"}'],
  ['zip=null maybe=null', '{"zip":"null","maybe":null}'],
  ['zip= maybe=123', '{"zip":"","maybe":"123"}'],
  ['n=9007199254740993 on=false', '{"n":9007199254740993,"on":false}'],
  ['either=7', '{"either":7}'],
  ['either=007', '{"either":"007"}'],
  ['either=1.5', '{"either":"1.5"}'],
  ['level=1', '{"level":1}'],
  ['level=2', '{"level":"2"}'],
  ['ids=[1,2]', '{"ids":[1,2]}'],
  ['ids=1 ids=2 tags=1', '{"ids":[1,2],"tags":["1"]}'],
  ['boxes.1.w=2 boxes.0={"w":1}', '{"boxes":[{"w":1},{"w":2}]}'],
  ['labels.example.com/x=1', '{"labels":{"example.com/x":"1"}}'],
  ['pet.age=3 pet.kind=dog', '{"pet":{"age":"3","kind":"dog"}}'],
  ['pet.age=3 pet.kind=cat', '{"pet":{"age":3,"kind":"cat"}}'],
  ['a.b=1', '{"a.b":1}'],
  ['other=1.0 more=text', '{"other":1.0,"more":"text"}'],
  ['__proto__.x=1 constructor=2', '{"__proto__":{"x":1},"constructor":2}'],
])('%s becomes %s', (line, json) => expect(convert(line)).toBe(json));

test.each([
  ['n=ten', 'n takes integer, not "ten".'],
  ['on=yes', 'on takes boolean, not "yes".'],
  ['ids=[1,', 'ids takes integer[], not "[1,". '],
  ['ids=1 ids=x', 'ids.1 takes integer, not "x".'],
  ['n=1 n=2', 'n is given more than once, and is not a list.'],
  ['n.x=1', 'n takes integer, which has no parts.'],
  ['boxes=[] boxes.0.w=1', 'boxes is given both whole and in parts.'],
  ['boxes.999999999.w=1', 'boxes is a list, and item 0 is missing.'],
])('%s is refused: %s', (line, message) => expect(() => convert(line)).toThrow(message));

test('unknown keys are found at any depth, except in a map', () => {
  const found = unknownKeys(SCHEMA, parse('{"zap":1,"boxes":[{"h":1}],"labels":{"any":"x"}}'));
  expect(found).toEqual([
    { path: ['boxes', 0, 'h'], known: ['w'] },
    { path: ['zap'], known: Object.keys(SCHEMA.properties) },
  ]);
});
