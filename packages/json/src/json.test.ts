import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diffJson, formatJson, JsonNode, parse, stringify } from './index.ts';

const seeded = { seed: 1, numRuns: 300 };
const accepts = (read) => {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
};

describe('parse and stringify', () => {
  test.each(['9007199254740993', '1.0', '-0', '1e3', '[0.10,{"a":1E+400}]', '{"__proto__":{"x":1}}'])(
    'keep %s',
    (text) => {
      expect(stringify(parse(text))).toBe(text);
    },
  );

  test('agree with JSON.parse on any value and layout', () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(3), (value, indent) => {
        expect(stringify(parse(JSON.stringify(value, null, indent)))).toBe(JSON.stringify(value));
        expect(formatJson(JSON.stringify(value, null, 1), indent)).toBe(JSON.stringify(value, null, indent));
      }),
      seeded,
    );
  });

  test('accept exactly the texts that JSON.parse accepts', () => {
    const piece = fc.constantFrom(...'{}[],:"\\ \n0-1.e', '"a"', '"a":', 'null', 'tru', '\\u00e9', '\\u0', '\u00a0');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        const text = pieces.join('');
        expect(accepts(() => parse(text))).toBe(accepts(() => JSON.parse(text)));
      }),
      { seed: 1, numRuns: 20_000 },
    );
  });

  test('name the place of a mistake', () => {
    expect(() => parse('{\n  a: 1}')).toThrow('Expected a key in double quotes but found "a", at line 2, column 3');
  });

  test('survive 100,000 levels', () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    expect(stringify(parse(deep))).toBe(deep);
    expect(formatJson(deep).length).toBeLessThan(deep.length * 100);
  });
});

test('a node keeps the order of keys, and repeated ones', () => {
  const node = JsonNode.parse('{"b":1,"2":[{"c":"x"}],"b":2}');
  expect(node.children.map(({ key }) => key)).toEqual(['b', '2', 'b']);
  expect([node.get('b').text, node.string('2', 0, 'c')]).toEqual(['2', 'x']);
});

test('parsing in slices pauses on a large text and reads the same', async () => {
  const text = JSON.stringify(Array.from({ length: 100_000 }, (_, id) => ({ id, tags: ['a'] })));
  let pauses = 0;
  const node = await JsonNode.parseInSlices(text, async () => void pauses++);
  expect(pauses).toBeGreaterThan(2);
  expect(node.get(99_999).text).toBe('{"id":99999,"tags":["a"]}');
});

test.each([
  ['{"a":1,"b":"\\u00e9"}', '{ "b": "é", "a": 1 }', []],
  ['{"a":1,"b":2}', '{"a":1.0,"c":3}', ['a: 1 → 1.0', 'b: 2 → undefined', 'c: undefined → 3']],
  ['[1,2,3]', '[1,9,2,3]', ['1: undefined → 9']],
  ['[{"x":1},2]', '[{"x":[]}]', ['0.x: 1 → []', '1: 2 → undefined']],
])('the diff of %s and %s', (before, after, expected) => {
  const changes = [...diffJson(JsonNode.parse(before), JsonNode.parse(after))];
  expect(changes.map((change) => `${change.path.join('.')}: ${change.before?.text} → ${change.after?.text}`)).toEqual(
    expected,
  );
});
