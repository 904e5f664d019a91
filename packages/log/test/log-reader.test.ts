import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../src/file/index.ts';
import { type Log, LogFormatError, LogView, rowAt } from '../src/index.ts';
import { entriesIn, fileReader, recordsIn, VERSION_1 } from './files.ts';

const LINES = VERSION_1.trimEnd().split('\n');
const withLine = (number, text) => LINES.with(number - 1, text).join('\n');

test('a file of version 1 opens, with every kind of entry', () => {
  const { log, problems } = fileReader()(VERSION_1);
  expect(problems).toEqual([]);
  expect([...new Set(entriesIn(log).map(({ kind }) => kind))].sort().join(' ')).toBe(
    'abandon app end http-request http-response message model note start stderr',
  );
  expect(log.identity).toMatchObject({ revision: '2025-11-25', serverInfo: { name: 'notes', version: '1.0.0' } });
  expect(log.items('tools').map(({ key }) => key)).toEqual(['double']);
  expect(rowAt(log, 18)).toMatchObject({ preview: '{"number":9007199254740993}', status: 'ok', durationMs: 4 });
  expect([rowAt(log, 22).status, log.templateOf(22)]).toEqual(['timeout', 'note://{code}']);
});

test.for([
  ['a BOM', `\uFEFF${VERSION_1}`],
  ['CR LF', VERSION_1.replaceAll('\n', '\r\n')],
  ['no last line end', VERSION_1.trimEnd()],
  ['blank lines', VERSION_1.replaceAll('\n', '\n \n')],
  ['spaces around its fields', VERSION_1.replaceAll('{"t":', ' { "t": ').replaceAll(',"json":', ', "json": ')],
])('a file with %s gives the same entries', ([, content]) => {
  const read = fileReader();
  const clean = entriesIn(read(VERSION_1).log);
  const { log, problems } = read(content);
  expect([entriesIn(log), problems]).toEqual([clean, []]);
  expect(log.message({ seq: 18 }).get('params', 'arguments', 'number').text).toBe('9007199254740993');
});

test('a file that is cut off anywhere opens up to the cut, and says so', () => {
  const read = fileReader();
  const whole = entriesIn(read(VERSION_1).log);
  for (let cut = LINES[0].length + 1; cut < VERSION_1.length; cut += 7) {
    const lines = VERSION_1.slice(0, cut).split('\n');
    const isBetweenLines = lines.at(-1) === '' || LINES.includes(lines.at(-1));
    const { log, problems } = read(VERSION_1.slice(0, cut));
    expect(entriesIn(log).slice(0, lines.length - 2)).toEqual(whole.slice(0, lines.length - 2));
    expect(problems).toEqual(isBetweenLines ? [] : [expect.stringContaining(`cut off in line ${lines.length}.`)]);
  }
});

test.for([
  'not JSON',
  '\0\0\0',
  '[]',
  '{"t":1,"kind":"future"}',
  '{"t":1,"kind":"stderr","text":7}',
  '{"t":1e300,"kind":"stderr","text":""}',
  '{"t":1,"kind":"message","dir":"in","json":{"jsonrpc":}',
  '{"t":1,"kind":"message","dir":"in","exchange":{},"text":""}',
])('the damaged line %j is reported by number, and the rest is kept', (line) => {
  const { log, problems } = fileReader()(withLine(5, line));
  expect(problems).toEqual(['Line 5 of this file is damaged. The rest is kept.']);
  expect([log.length, rowAt(log, 3).preview]).toEqual([LINES.length - 1, `Line 5 can't be read: ${line}`]);
});

test('of many damaged lines, the first are named and the others counted', () => {
  expect(fileReader()(VERSION_1 + 'x\n'.repeat(2000)).problems[0]).toMatch(/^Lines 27, 28, .* 36 and 1,990 more /);
});

test.for([
  ['of a newer version', VERSION_1.replace('"version":1', '"version":2'), /version 2.*Upgrade/],
  ['that is empty', '', /not a recording/],
  ['of other JSON', '{\n  "mcpServers": {}\n}', /not a recording/],
  ['in UTF-16', Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le'), /UTF-8/],
  ['with no target', withLine(1, '{"format":"mcp-inspector-log","version":1}'), /first line .* is damaged/],
])('a file %s is refused by name, with the cause', ([, content, cause]) => {
  expect(() => fileReader()(content)).toThrow(new RegExp(`^session\\.jsonl: .*${cause.source}`));
});

test('a line longer than a slice keeps its characters', () => {
  const text = 'é😀'.repeat(300_000);
  const { log } = fileReader()(withLine(5, JSON.stringify({ t: 1, kind: 'stderr', text })));
  expect(log.read(3).entry.text === text).toBe(true);
});

test('whatever is done to a file, it is refused with a reason, or all of it can be shown and saved', () => {
  const read = fileReader();
  const values = [...VERSION_1.matchAll(/(?<=":)(?:"[^"\\]*"|[\d.]+|true|\{[^{}]*\})/g)];
  const odd = fc.constantFrom('-1', '0.5', '1e99', 'null', '"__proto__"', '{"toString":0}', '[[]]', '1', '2', '"out"');
  const swap = fc.tuple(fc.constantFrom(...values), fc.oneof(odd, fc.json({ maxDepth: 2 })));
  const splice = fc.tuple(fc.nat(VERSION_1.length), fc.nat(40), fc.uint8Array({ maxLength: 4 }));
  const repeats = fc.array(fc.constantFrom(...LINES), { maxLength: 12 });
  const damage = [fc.array(swap, { maxLength: 12 }), fc.array(splice, { maxLength: 2 }), repeats];
  const property = fc.property(...damage, (swaps, splices, repeated) => {
    let text = VERSION_1;
    for (const [{ index, 0: old }, value] of swaps.sort(([a], [b]) => b.index - a.index))
      text = text.slice(0, index) + value + text.slice(index + old.length);
    let bytes = Buffer.from(text + repeated.join('\n'));
    for (const [at, length, added] of splices)
      bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + length)]);
    let log: Log;
    try {
      ({ log } = read(bytes));
    } catch (error) {
      expect(error).toBeInstanceOf(LogFormatError);
      return;
    }
    const [, ...lines] = bytes.toString().split('\n');
    expect(log.length).toBe(lines.filter((line) => line.trim()).length);
    const redactor = new Redactor(log.header, () => ['notes']);
    for (const record of recordsIn(log)) {
      expect(new Date(rowAt(log, record.seq).time).getTime()).not.toBeNaN();
      expect(redactor.line(record)).not.toContain('\n');
      log.replyAt(record.seq);
    }
    log.items('tools');
    new LogView(log, 'double').catchUp();
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('blank lines count in the number of a damaged line', () => {
  const { log, problems } = fileReader()(withLine(3, '\n\nnot an entry'));
  expect([problems[0], rowAt(log, 1).preview]).toEqual([
    expect.stringContaining('Line 5 '),
    "Line 5 can't be read: not an entry",
  ]);
});
