import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLog } from './file/index.ts';
import { callOf, decodeFrame, LogView, parseFilter, rowAt } from './index.ts';

const target = { type: 'command', command: 'server', args: [] };

function newLog() {
  const log = createLog({ target });
  const message = (dir) => (body, more) =>
    log.append({
      kind: 'message',
      dir,
      text: typeof body === 'string' ? body : JSON.stringify({ jsonrpc: '2.0', ...body }),
      ...more,
    });
  const rows = (filter = '') => {
    const view = new LogView(log, filter);
    view.catchUp();
    return view.rows;
  };
  return { log, out: message('out'), back: message('in'), rows };
}

const call = (id, name, more) => ({ id, method: 'tools/call', params: { name, ...more } });

test('any text comes back from the log exactly as it went in', () => {
  const { log } = newLog();
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .tuple(fc.constantFrom('', ' ', 'x'), fc.json(), fc.constantFrom('', '\r', '\n'))
      .map(([before, json, after]) => `${before}{"jsonrpc":"2.0", "id":1.0,"result":${json}}${after}`),
  );
  fc.assert(
    fc.property(text, (sent) => {
      expect(log.read(log.append({ kind: 'message', dir: 'in', text: sent })).entry.text).toBe(sent);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['{"jsonrpc":"2.0","id":1,"result":{}}', ['response'], undefined],
  ['{"id":1,"result":{},"error":null}', ['response'], undefined],
  ['[{"jsonrpc":"2.0","method":"a"},{"jsonrpc":"2.0","id":2,"method":"b"}]', ['notification', 'request'], undefined],
  ['{"jsonrpc":"2.0","id":1}', ['invalid'], undefined],
  ['work {x}...{"jsonrpc":"2.0","id":1,"result":{}}', ['response'], 'work {x}...'],
  ['{"level":"info","method":"GET"}', [], '{"level":"info","method":"GET"}'],
  ['', [], ''],
])('the frame %s', (text, types, stray) => {
  const frame = decodeFrame(text);
  expect([frame.messages.map(({ type }) => type), frame.stray]).toEqual([types, stray]);
});

test('each direction has its own ids, and an end settles what is still waiting', () => {
  const { log, out, back, rows } = newLog();
  const [ours, theirs, lost] = [out(call(1, 'a')), back({ id: 1, method: 'roots/list' }), out(call(2, 'b'))];
  out({ id: 1, result: {} });
  expect([ours, theirs].map((seq) => rowAt(log, seq).status)).toEqual(['pending', 'ok']);
  back({ id: '1', result: { isError: true } });
  const stranger = back({ id: 1, result: {} });
  const end = log.append({ kind: 'end', by: 'server', exitCode: 3 });
  expect(rows()).toEqual([ours, theirs, lost, stranger, end]);
  expect([ours, lost].map((seq) => log.runs.get(seq).status)).toEqual(['tool-error', 'crashed']);
});

test('input rounds are one run, told apart from another of the same tool', () => {
  const { log, out, back } = newLog();
  const [first, second] = [
    out(call(1, 'ask', { arguments: { n: 1 }, _meta: { progressToken: 1, mine: 'x' } })),
    out(call(2, 'ask')),
  ];
  back({ id: 1, result: { resultType: 'input_required', requestState: 'one' } });
  back({ id: 2, result: { resultType: 'input_required', requestState: 'two' } });
  out(call(3, 'ask', { requestState: 'two' }));
  const outcome = back({ id: 3, result: { content: [] } });
  expect(log.runs.of('tools/call', 'ask').map((seq) => log.runs.get(seq))).toMatchObject([
    { seq: first, status: 'pending' },
    { seq: second, status: 'ok', outcome },
  ]);
  expect(callOf(log, first)).toEqual({
    method: 'tools/call',
    subject: 'ask',
    arguments: '{"n":1}',
    meta: '{"mine":"x"}',
  });
});

test('a list that is read again replaces the old one only when it is whole', () => {
  const { log, out, back } = newLog();
  const page = (id, cursor, name, nextCursor) => [
    out({ id, method: 'tools/list', params: { cursor } }),
    back({ id, result: { tools: [{ name }], nextCursor } }),
  ];
  const names = () => log.items('tools').map(({ key }) => key);
  page(1, undefined, 'old');
  page(2, undefined, 'a', 'next');
  expect(names()).toEqual(['old']);
  page(3, 'next', 'b');
  expect(names()).toEqual(['a', 'b']);
});

describe('the filter', () => {
  const { log, out, back, rows } = newLog();
  const names = {};
  names[out(call(1, 'add', { arguments: { city: 'Zürich' } }))] = 'add';
  names[log.append({ kind: 'stderr', text: 'said "Hello there" at C:\\dir' })] = 'stderr';
  back('{"jsonrpc":"2.0","id":1,"result":{"text":"caf\\u00e9 note://7"}}');
  names[out(call(2, 'divide'))] = 'divide';
  back({ id: 2, error: { code: 1, message: 'by zero' } });
  names[back({ method: 'notifications/message', params: { level: 'error', data: 'boom' } })] = 'error';
  names[back({ method: 'notifications/message', params: { level: 'info', data: 'fine' } })] = 'info';
  names[out({ id: 3, method: 'ping' }, { probe: true })] = 'probe';
  log.index.time.set(log.index.outcome.get(0), log.index.time.get(0) + 1500);

  test.each([
    ['', 'add stderr divide error info'],
    ['ZERO', 'divide'],
    ['ZÜRICH CAFÉ', 'add'],
    ['note://7', 'add'],
    ['"hello there"', 'stderr'],
    ['"there hello"', ''],
    ['"said \\"hello"', 'stderr'],
    ['C:\\dir', 'stderr'],
    ['kind', ''],
    ['-zero method:call', 'add'],
    ['name:div', 'divide'],
    ['-kind:notification,stderr', 'add divide'],
    ['kind:probe', 'probe'],
    ['status:error', 'divide'],
    ['dir:in', 'error info'],
    ['level:warning', 'error'],
    ['slower:1s', 'add'],
    ['slower:2000', ''],
  ])('%s', (filter, expected) => {
    expect(
      rows(filter)
        .map((seq) => names[seq])
        .join(' '),
    ).toBe(expected);
  });

  test('names what a field takes', () => {
    expect(parseFilter('dir:up').problem).toBe('dir: takes out, in.');
  });

  test('takes any text', () => {
    const piece = fc.oneof(
      fc.constantFrom('"', '-', ':', ',', ' ', '\\', '(', '[', 'kind:', 'call:', 'slower:', '0', 'constructor:'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(rows(pieces.join('')).every((seq) => seq < log.length)).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test('a view that follows the log equals one made afresh', () => {
  const step = fc.tuple(fc.constantFrom('call', 'ok', 'fail', 'end', 'look'), fc.nat(3));
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 40 }),
      fc.constantFrom('', 'status:pending', 'status:error', 'boom', '-boom'),
      (steps, filter) => {
        const { log, out, back, rows } = newLog();
        const view = new LogView(log, filter);
        for (const [what, id] of steps) {
          if (what === 'call') out(call(id, 'a'));
          if (what === 'ok') back({ id, result: {} });
          if (what === 'fail') back({ id, error: { message: 'boom' } });
          if (what === 'end') log.append({ kind: 'end', by: 'server', probe: id === 0 || undefined });
          if (what === 'look') view.catchUp();
        }
        view.catchUp();
        expect(view.rows).toEqual(rows(filter));
      },
    ),
    { seed: 1 },
  );
});
