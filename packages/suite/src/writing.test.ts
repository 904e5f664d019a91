import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diffJson, JsonNode } from '@mcp-inspector/json';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Document } from './document.ts';
import { Editor } from './editor.ts';
import { acceptChanges, addCalls, judge, readSuite } from './index.ts';
import { decodeSuite } from './suite.ts';

const folder = mkdtempSync(join(tmpdir(), 'suite-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(text) {
  const path = join(mkdtempSync(join(folder, 'case-')), 'suite.json');
  if (text !== undefined) writeFileSync(path, text);
  return path;
}

const captured = (subject) => ({
  call: { method: 'tools/call', subject },
  answers: [],
  reply: { result: JsonNode.parse('{"n":1.0}') },
});
const observed = (result) => ({ outcome: { result: JsonNode.parse(result) }, given: [], scrub: String });

test("a new call takes the file's own indent, line ends and trailing commas, and all else stays", async () => {
  const lines = (...more) =>
    ['{', '\t"version": 1, // mine', '\t"calls": [', '\t\t{"tool":"t"}, // by hand', ...more, '\t],', '}'].join('\r\n');
  const path = fileWith(`\ufeff${lines()}`);
  await addCalls(path, [captured('t')]);
  const added = '{|\t"name": "t 2",|\t"tool": "t",|\t"expect": {|\t\t"result": {|\t\t\t"n": 1.0|\t\t}|\t}|},';
  expect(readFileSync(path, 'utf8')).toBe(`\ufeff${lines(...added.split('|').map((line) => `\t\t${line}`))}`);
});

test('accepting a change touches only what differs', async () => {
  const suite = (members) => `{"version": 1, "calls": [{"tool": "t", "ignore": ["at"], "expect": {"result": {
    // why
    "at": "then", /* same */ "big": 9007199254740993,${members}
  }}}]}`;
  const path = fileWith(suite('\n    "gone": true,\n    "total": 1 // in euros'));
  const { key } = readSuite(path).calls[0];
  await acceptChanges(path, new Map([[key, observed('{"total":2.50,"big":9007199254740993,"at":"now"}')]]));
  expect(readFileSync(path, 'utf8')).toBe(suite('\n    "total": 2.50 // in euros'));
});

test('saves at the same time all arrive, in a new suite with its schema beside it', async () => {
  const path = fileWith(undefined);
  await Promise.all([...'abcd'].map((name) => addCalls(path, [captured(name)])));
  const { calls, document } = readSuite(path);
  expect(calls.map(({ name }) => name).sort()).toEqual([...'abcd']);
  expect(existsSync(join(path, '..', document.root.string('$schema')))).toBe(true);
});

test.each([
  ['{"name": "a package"}', 'is not a suite'],
  ['{"version": 1, "calls": [', 'is not valid JSON'],
  [Buffer.from('\ufeff{"version": 1, "calls": []}', 'utf16le'), 'is not UTF-8'],
])('a file that is no suite is left as it is: %#', async (content, message) => {
  const path = fileWith(content);
  await expect(addCalls(path, [captured('t')])).rejects.toThrow(message);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

/** Few keys and values, so that two of them have much in common. */
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, 'x', '// ,]', '{"a":1}', '{"a":2,"b":[]}'),
    tie('object'),
    fc.array(tie('value'), { maxLength: 3 }),
  ),
  object: fc.dictionary(fc.constantFrom('a', 'b', 'text'), tie('value')),
}));

/** JSON with something from `gaps` between any two tokens, and with trailing commas if asked. */
function byHand(value, gaps, commas) {
  let at = 0;
  const tokens = JSON.stringify(value).match(/"(?:\\.|[^"\\])*"|\w+|./g);
  const endsList = (position) => commas && /^[\]}]/.test(tokens[position + 1]) && !'[{'.includes(tokens[position]);
  return tokens.map((token, position) => token + (endsList(position) ? ',' : '') + gaps[at++ % gaps.length]).join('');
}

const gaps = fc.array(fc.constantFrom('', ' ', '\n  ', '\r\n\t', '/* , */', ' // ]\n'), { minLength: 1 });

function rewritten(text, pick, wanted) {
  const document = new Document('s.json', text);
  const editor = new Editor(document);
  editor.rewrite(pick(document.root), JsonNode.parse(wanted));
  return editor.text;
}

test('any value, however it is laid out, can be rewritten to any other', () => {
  const property = fc.property(object, object, gaps, fc.boolean(), (old, fresh, between, commas) => {
    const text = rewritten(byHand(old, between, commas), (root) => root, JSON.stringify(fresh));
    expect(new Document('s.json', text).root.value()).toEqual(fresh);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test('a failure always has a difference to show, and passes once that is accepted', () => {
  const ignore = fc.subarray(['a', 'b.0', 'b.1', '*.a', '**.b', 'text.*']);
  const property = fc.property(
    fc.constantFrom('result', 'contains'),
    object,
    object,
    ignore,
    (kind, old, fresh, ignore) => {
      const text = JSON.stringify({ version: 1, calls: [{ tool: 't', ignore, expect: { [kind]: old } }] });
      const verdictIn = (suite) => judge(decodeSuite('s.json', suite).calls[0], observed(JSON.stringify(fresh)));
      const { change } = verdictIn(text);
      fc.pre(change !== undefined);
      expect([...diffJson(change.expected, change.seen.value)]).not.toEqual([]);
      const accepted = rewritten(text, (root) => root.get('calls', 0, 'expect', kind), change.seen.value.text);
      expect(verdictIn(accepted).problems).toEqual([]);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
