import { readFileSync } from 'node:fs';
import { validate } from '@mcp-inspector/schema/validate';
import { UsageError } from '@mcp-inspector/target';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../suite.schema.json' with { type: 'json' };
import { decodeSuite } from './suite.ts';

const FIXTURE = readFileSync(new URL('../fixtures/version-1.json', import.meta.url), 'utf8');
const withCall = (call) => `{"version": 1, "calls": [\n${call}\n]}`;
const requestsIn = (text) => decodeSuite('s.json', text).calls.map(({ name, call }) => ({ name, ...call }));

/** Anything but a `UsageError` is a crash. */
function isRead(text) {
  try {
    return decodeSuite('s.json', text) !== undefined;
  } catch (error) {
    if (error instanceof UsageError && error.message.startsWith('s.json')) return false;
    throw error;
  }
}

test('version 1 is read, with every digit', () => {
  expect(requestsIn(FIXTURE)).toEqual([
    {
      name: 'adds',
      method: 'tools/call',
      subject: 'add',
      arguments: '{"a":1,"b":2}',
      meta: '{"example.com/tenant":9007199254740993}',
    },
    { name: 'refuses a word', method: 'tools/call', subject: 'add', arguments: '{"a":"one","b":2}' },
    { name: 'ask', method: 'tools/call', subject: 'ask' },
    { name: 'note://7', method: 'resources/read', subject: 'note://7' },
    { name: 'absent://7', method: 'resources/read', subject: 'absent://7' },
    { name: 'greet', method: 'prompts/get', subject: 'greet', arguments: '{"name":"Ada"}' },
  ]);
  expect(decodeSuite('s.json', FIXTURE).calls[3].ignore).toEqual(['**.annotations', 'contents.*.uri']);
});

test('comments and trailing commas are not sent, and their look-alikes in a string are', () => {
  const call = '{"tool": "t", "arguments": {/* a */ "x": [1.0, /* b */], // c\r\n "y": "// ,] /* */",},}';
  expect(requestsIn(withCall(call))[0].arguments).toBe('{"x":[1.0],"y":"// ,] /* */"}');
});

test.each([
  ['{"tool": "t", "expct": {}}', 'line 2: A call has no field "expct". Did you mean "expect"?'],
  ['{"tool": "t",\n"tool": "u"}', 'line 3: "tool" stands twice'],
  ['{"name": "n"}', 'line 2: A call needs exactly one of "tool", "resource", "prompt".'],
  ['{"tool": 7}', '"tool" must be a string.'],
  ['{"resource": "a://b", "arguments": {}}', 'A resource takes no arguments.'],
  ['{"tool": "t", "expect": {"result": {}, "error": {}}}', '"expect" needs exactly one of'],
  ['{"tool": "t", "match": {"id": "("}}', 'line 2: Invalid regular expression'],
  ['{"tool": "t", "match": {"id": "a",\n"id": "b"}}', 'line 3: "id" stands twice'],
  ['{"tool": "t", "answers": [{"question": "q"}]}', 'An answer needs exactly one of'],
  ['{"tool": "t" "name": "n"}', /is not valid JSON.*line 2/],
  ['{"tool": "t", "ignore": [,]}', 'is not valid JSON'],
  ['{"tool": "t"} /* never closed', 'is not valid JSON'],
])('%s is refused', (call, message) => {
  expect(() => decodeSuite('s.json', withCall(call))).toThrow(message);
});

test('another kind of file, and a newer version, are named as such', () => {
  expect(() => decodeSuite('s.json', '{"name": "a package"}')).toThrow('s.json is not a suite');
  expect(() => decodeSuite('s.json', '{"version": 2, "steps": []}')).toThrow('version 2. Upgrade mcp-inspector');
});

/** Each place in a value, as the path that leads to it. */
const pathsIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
    : [];

test('the published schema and the reader agree on every change of one value or one key', () => {
  const valid = decodeSuite('s.json', FIXTURE).document.root.raw().text;
  const { call, answer } = schema.definitions;
  const keys = [schema, call, answer, call.properties.expect].flatMap(({ properties }) => Object.keys(properties));
  const edits = [
    ...[undefined, null, true, 1, 'x', [], ['x'], [1], {}].map((value) => (parent, key) => (parent[key] = value)),
    ...['stranger', ...keys].map((added) => (parent, key) => (parent[added] = parent[key])),
  ];
  const verdicts = new Set();
  for (const path of pathsIn(JSON.parse(valid)).filter(({ length }) => length <= 5)) {
    for (const edit of edits) {
      const suite = JSON.parse(valid);
      edit(
        path.slice(0, -1).reduce((parent, key) => parent[key], suite),
        path.at(-1),
      );
      const text = JSON.stringify(suite);
      const fitsSchema = validate(schema, JSON.parse(text)).length === 0;
      expect(isRead(text), text).toBe(fitsSchema);
      verdicts.add(fitsSchema);
    }
  }
  expect(verdicts.size).toBe(2);
});

test('a damaged suite is read or refused by name, and never crashes the reader', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'{}[],:"\\/*\r\n\0\ufeff\u2028\u00a0', '//', '/*', '*/', 'null', '1e999', '"__proto__"', ''),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(FIXTURE.length), fc.nat(6), piece), { minLength: 1, maxLength: 3 });
  const damaged = splices.map((all) =>
    all.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), FIXTURE),
  );
  const verdicts = fc.sample(damaged, { seed: 7, numRuns: 3000 }).map(isRead);
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
