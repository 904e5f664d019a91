import { describe, expect, test } from 'vitest';
import { Checker } from './checker.ts';
import { legacy, modern, overHttp, tool } from './testing/script.ts';

const rulesOf = (findings) => findings.map(({ rule }) => rule);
const last = (script) => script.log.length - 1;

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'])(
  'a sound server of %s has no findings',
  (revision) => {
    expect(legacy({ revision }).tool().call().check().findings).toEqual([]);
  },
);

test('a finding has its place, its item and a source in the revision in use', () => {
  const script = legacy({ revision: '2025-06-18' }).tool({ annotations: [] });
  const checker = script.check();
  expect(checker.findings).toMatchObject([
    {
      id: 0,
      blame: 'server',
      seq: last(script),
      path: ['result', 'tools', 0, 'annotations'],
      source: { url: 'https://modelcontextprotocol.io/specification/2025-06-18/schema' },
    },
  ]);
  expect(checker.forItem('tools', 'add')).toEqual(checker.findings);
  expect(checker.forItem('prompts', 'add')).toEqual([]);
});

test('an item has the findings about its entry, by position if it has no name, and none about its results', () => {
  const checker = legacy().tools(tool(), 42).call({ content: 3 }).check();
  expect(rulesOf(checker.findings)).toEqual(['list-entry-shape', 'result-shape']);
  expect(rulesOf(checker.forItem('tools', '#1'))).toEqual(['list-entry-shape']);
  expect(checker.forItem('tools', 'add')).toEqual([]);
});

test('the row of a request shows what is wrong with its reply and its HTTP exchange', () => {
  const script = overHttp().http({ body: { method: 'ping' }, status: 200, reply: { result: {}, error: null } });
  const row = script.log.index.rowOf(last(script));
  expect(rulesOf(script.check().about(row)).sort()).toEqual(['envelope', 'http-content-type']);
  expect(script.log.index.finding.get(row)).toBe('error');
});

describe('repeats', () => {
  test('are one finding, and each of their rows is marked and explained', () => {
    const script = legacy();
    for (let line = 0; line < 1000; line++) script.server(`line ${line}`).add({ kind: 'stderr', text: '' });
    const checker = script.check();
    expect(checker.findings).toMatchObject([{ count: 1000, evidence: 'line 0' }]);
    expect(checker.about(last(script) - 1)).toMatchObject([{ id: 0, seq: last(script) - 1, evidence: 'line 999' }]);
    expect(checker.about(last(script) - 101)).toMatchObject([{ id: 0, evidence: undefined }]);
    expect(script.log.index.finding.get(last(script) - 1)).toBe('error');
    expect(checker.about(last(script))).toEqual([]);
  });

  test('that all differ are bounded too', () => {
    const script = legacy();
    for (let index = 0; index < 500; index++) script.call({ content: [{ type: `type${index}` }] });
    const { findings } = script.check();
    expect(findings).toHaveLength(201);
    expect(findings.at(-1).count).toBe(300);
  });
});

test('reading a list again replaces its findings, and only those', () => {
  const script = legacy().server('hello').tool({ name: 'a b' });
  const [checker, oldRow] = [script.check(), last(script) - 1];
  script.tool({ description: '' }).tool({ description: '' });
  checker.catchUp();
  expect(checker.findings).toMatchObject([
    { rule: 'stray-stdout' },
    { rule: 'missing-description', count: 1, seq: last(script) },
  ]);
  expect(checker.about(oldRow)).toContainEqual(expect.objectContaining({ rule: 'tool-name', id: -1 }));
});

test('after a restart only what is seen again holds, and old rows keep their marks', () => {
  const script = legacy().server({ id: 99, result: {} }).server('hello');
  const old = last(script);
  const checker = script.start().server('hello again').check();
  expect(checker.findings).toMatchObject([{ rule: 'stray-stdout', count: 1, evidence: 'hello again' }]);
  expect(script.log.index.finding.get(old - 1)).toBe('error');
  expect(rulesOf([...checker.about(old - 1), ...checker.about(old)])).toEqual(['unknown-reply-id', 'stray-stdout']);
});

describe('probe traffic', () => {
  test('gives no findings, even when its reply comes late', () => {
    const script = legacy()
      .add({ kind: 'message', dir: 'out', text: '{"jsonrpc":"2.0","id":"p","method":"ping"}', probe: true })
      .add({ kind: 'abandon', id: 'p', reason: 'cancelled', cause: { code: '', message: '' } })
      .server({ id: 'p', error: 'No' });
    expect(script.check().findings).toEqual([]);
  });

  test('takes back what was found in a process that the probe ended', () => {
    const script = legacy().server('Expected initialize');
    const [checker, row] = [script.check(), last(script)];
    script.add({ kind: 'end', by: 'server', exitCode: 1, probe: true });
    checker.catchUp();
    expect([checker.findings, checker.about(row), script.log.index.finding.get(row)]).toEqual([[], [], undefined]);
  });
});

test('what our user sends is noted on its row, and what a tapped host sends is its fault', () => {
  const own = legacy().client('{"id":7,"method":"ping"}');
  const checker = own.check();
  expect(checker.findings).toEqual([]);
  expect(checker.about(last(own))).toMatchObject([{ severity: 'info', blame: 'client' }]);
  const tapped = legacy({ source: 'tap' }).client('{"id":7,"method":"ping"}');
  expect(tapped.check().findings).toMatchObject([{ severity: 'error', blame: 'client' }]);
});

test('a rule that is turned off loses its findings and marks, and gets them back', () => {
  const script = legacy({ off: ['stray-stdout'] }).server('hello');
  const checker = script.check();
  const state = () => [checker.findings.length, script.log.index.finding.get(last(script))];
  expect(state()).toEqual([0, undefined]);
  checker.turnOff([]);
  expect(state()).toEqual([1, 'error']);
  checker.turnOff(['stray-stdout']);
  expect(state()).toEqual([0, undefined]);
});

test('a finding quotes no secret', () => {
  const checker = legacy({ secrets: () => ['sk-12345678'] })
    .server('key sk-12345678')
    .check();
  expect(checker.findings[0].evidence).toBe('key ***');
});

test('slices can end inside a list, and come to the same findings', () => {
  const script = modern();
  const sliced = new Checker(script.log);
  script.tools(...Array.from({ length: 6000 }, (_, index) => tool({ name: `t${index}`, description: undefined })));
  let slices = 1;
  while (!sliced.catchUp(-1)) slices++;
  expect(slices).toBeGreaterThan(6000);
  expect(sliced.findings).toEqual(script.check().findings);
});
