import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect } from 'vitest';
import { saveServer } from '../support/editable-server.ts';
import { test } from '../support/node-test.ts';
import { pageApi } from '../support/page-api.ts';
import { CLI, reference, server } from '../support/processes.ts';
import { SUITE, saying, suiteText, writeSuite } from '../support/suite-files.ts';

const VERSION_1 = fileURLToPath(new URL('../../packages/suite/fixtures/version-1.json', import.meta.url));
const quirks = server('quirks');
const run = (sandbox, target, ...flags) => sandbox.run(['test', SUITE, ...flags, '--', ...target]);
const importFrom = (sandbox, recording) => sandbox.run(['test', SUITE, '--from', recording]);
const withoutTimes = (text) => text.replace(/ {2}\d+ ms$/gm, '');

describe('running', () => {
  test.for(['sdk1', 'sdk2'])('a version 1 suite passes on %s', async (name, { sandbox }) => {
    const { code, stdout } = await sandbox.run(['test', VERSION_1, '--', ...server(name)]);
    expect([code, stdout.split('\n').at(-2)], stdout).toEqual([0, '6 passed.']);
  });

  test('calls run in order, each failure has its diff, and a crash fails only its own call', async ({ sandbox }) => {
    const read = (text) => ({ resource: 'quirk://counter', expect: { contains: { contents: [{ text }] } } });
    writeSuite(sandbox, [
      read('read 1 of quirk://counter'),
      read('read 2 of quirk://counter'),
      { tool: 'structured_only', expect: { result: { content: [], structuredContent: { ok: false, more: 1 } } } },
      { tool: 'crashes', expect: { contains: {} } },
      { tool: 'refuses', expect: { error: { code: -32603 } } },
      { tool: 'fails', expect: { contains: {} } },
    ]);
    const { code, stdout } = await run(sandbox, quirks);
    expect(code).toBe(6);
    expect(withoutTimes(stdout)).toMatchInlineSnapshot(`
      "ok    quirk://counter
      ok    quirk://counter
      FAIL  structured_only
            The result is not as expected.
            structuredContent.ok
              - false
              + true
            structuredContent.more
              - 1
      FAIL  crashes
            The server exited with code 3.
      ok    refuses
      FAIL  fails
            Expected a result, but got a tool error.
              + {"content":[{"type":"text","text":"it went wrong"}],"isError":true}

      3 passed, 3 failed. If the server is right, accept its changes with --update.
      "
    `);
  });

  test('a call with no reply fails at the timeout, and --update leaves it alone', async ({ sandbox }) => {
    writeSuite(sandbox, [{ tool: 'sleeps' }]);
    const before = suiteText(sandbox);
    const { code, stdout } = await run(sandbox, quirks, '--update', '--timeout', '0.2', '--connect-timeout', '0');
    expect([code, suiteText(sandbox)]).toEqual([6, before]);
    expect(stdout).toMatch(/FAIL {2}sleeps[\s\S]*0\.2 s/);
  });

  test('a question with no saved answer fails, and so does an answer that is never asked for', async ({ sandbox }) => {
    const answers = [{ question: 'Sure?', result: { action: 'decline' } }];
    writeSuite(sandbox, [
      { tool: 'ask', expect: { contains: {} } },
      { tool: 'add', arguments: { a: 1, b: 1 }, answers, expect: saying('sum 2') },
    ]);
    const { stdout } = await run(sandbox, server('sdk2'));
    expect(stdout).toMatch(
      /asked "Who are you\?", and the call has no answer[\s\S]*did not ask "Sure\?"[\s\S]*2 failed/,
    );
  });

  test.for([
    [undefined, 'is missing or empty'],
    [' \n', 'is missing or empty'],
    [[], 'has no calls'],
    [[{ tool: 'echo', expects: {} }], 'line 6: A call has no field "expects"'],
  ])('the suite %j is an error', async ([calls, message], { sandbox }) => {
    if (calls) writeSuite(sandbox, calls);
    expect(await run(sandbox, quirks)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('--watch runs again when the server or the suite is saved, and outlives a broken suite', async ({ sandbox }) => {
    writeSuite(sandbox, [{ tool: 'look', expect: saying('first look') }]);
    const { prints, stop } = sandbox.start([
      process.execPath,
      CLI,
      'test',
      SUITE,
      '--watch',
      '--',
      ...saveServer(sandbox),
    ]);
    await prints(/1 passed[\s\S]*Waiting/);
    saveServer(sandbox, { answer: 'second' });
    await prints(/\+ "second look"[\s\S]*Changed: server\.mjs[\s\S]*Waiting/);
    writeSuite(sandbox, '{"version": 1,');
    await prints(/is not valid JSON/);
    writeSuite(sandbox, [{ name: 'mended', tool: 'look', expect: saying('second look') }]);
    expect((await prints(/(\S+) +mended/))[1]).toBe('ok');
    // The run is still closing its server.
    if (process.platform !== 'win32') expect((await stop('SIGINT')).code).toBe(130);
  });
});

describe('reports', () => {
  const calls = [
    { name: 'a <b> & "c" \x1b[31m', tool: 'hostile', expect: saying('calm') },
    { tool: 'digits', expect: { contains: { structuredContent: { big: 9007199254740992 } } } },
    { tool: 'empty', expect: { result: { content: [] } } },
  ];

  test.for(['text', 'json', 'junit'])('%s has exact digits, and no terminal escape', async (format, { sandbox }) => {
    writeSuite(sandbox, calls);
    const { code, stdout, stderr } = await run(sandbox, quirks, '--format', format);
    expect(code).toBe(6);
    expect(stdout).toContain('9007199254740993');
    expect(stdout).toContain('\\u001b]0;pwned\\u0007');
    expect([...(stdout + stderr)].filter((character) => character < ' ' && character !== '\n')).toEqual([]);
  });

  test('junit has a case for each call, and markup stays text', async ({ sandbox }) => {
    writeSuite(sandbox, calls);
    const { stdout } = await run(sandbox, quirks, '--format', 'junit');
    const opened = [...stdout.matchAll(/<([^/\s>]+)/g)].map(([, tag]) => tag);
    expect(opened.join(' ')).toBe('?xml testsuites testsuite testcase failure testcase failure testcase');
    expect(stdout).toContain('tests="3" failures="2"');
    expect(stdout).toMatch(/name="a &#60;b&#62; &#38; &#34;c&#34; \\u001b\[31m" time="\d+\.\d{3}"/);
  });

  test('json names each difference', async ({ sandbox }) => {
    writeSuite(sandbox, [{ tool: 'structured_only', expect: { contains: { structuredContent: { ok: 1 } } } }]);
    expect(JSON.parse((await run(sandbox, quirks, '--json')).stdout)).toMatchObject({
      failed: 1,
      calls: [{ status: 'failed', differences: [{ path: 'structuredContent.ok', expected: 1, actual: true }] }],
    });
  });
});

describe('writing', () => {
  test('--update keeps comments and layout, writes exact digits, and then the suite passes', async ({ sandbox }) => {
    const suite = (big, rest) =>
      `{ "version": 1, "calls": [\r\n  // ids are 64 bits\r\n  { "tool": "digits", "expect": { "contains": { "structuredContent": { "big": ${big} /* ! */ } } } },\r\n  {\r\n    "tool": "empty",${rest}\r\n  },\r\n] }\r\n`;
    writeSuite(sandbox, `\ufeff${suite(1, '')}`);
    expect(await run(sandbox, quirks, '--update')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/2 updated/),
    });
    const written = '|"expect": {|  "result": {|    "content": []|  }|},'.replaceAll('|', '\r\n    ');
    expect(suiteText(sandbox)).toBe(`\ufeff${suite('9007199254740993', written)}`);
    expect(await run(sandbox, quirks)).toMatchObject({ code: 0, stdout: expect.stringMatching(/2 passed/) });
  });

  test.for([
    ['sdk1', 'sdk2'],
    ['sdk2', 'sdk1'],
  ])('--from keeps the answers given to %s, and they serve %s', async ([recorded, tested], { sandbox }) => {
    await sandbox.run(['call', 'ask', '--answer', '{"name":"Ada"}', '--record', 'r.jsonl', '--', ...server(recorded)]);
    expect((await importFrom(sandbox, 'r.jsonl')).stdout).toBe(`Added 1 call to ${SUITE}.\n`);
    const answers = [{ question: 'Who are you?', result: { action: 'accept', content: { name: 'Ada' } } }];
    expect(JSON.parse(suiteText(sandbox)).calls).toEqual([
      { name: 'ask', tool: 'ask', arguments: {}, answers, expect: saying('accept Ada') },
    ]);
    expect((await importFrom(sandbox, 'r.jsonl')).stdout).toContain('It had 1 already.');
    expect((await run(sandbox, server(tested))).code).toBe(0);
  });

  test("a model's reply, and an answer inside a task, are recorded and given again", async ({ sandbox }) => {
    const reply = { role: 'assistant', model: 'me', content: { type: 'text', text: 'The sky.' } };
    const calls = [
      { tool: 'trigger-sampling-request', arguments: { prompt: 'Up?' }, answers: [{ result: reply }] },
      {
        tool: 'simulate-research-query',
        arguments: { topic: 'python', ambiguous: true },
        answers: [{ result: { action: 'accept', content: { interpretation: 'snake' } } }],
      },
    ];
    writeSuite(sandbox, calls);
    expect((await run(sandbox, reference('everything'), '--update', '--record', 'r.jsonl')).code).toBe(0);
    await sandbox.run(['test', 'again.json', '--from', 'r.jsonl']);
    expect(JSON.parse(suiteText(sandbox, 'again.json')).calls).toMatchObject(calls);
    expect(suiteText(sandbox)).toMatch(/The sky\.[\s\S]*The sky\.[\s\S]*snake[\s\S]*snake/);
  });

  test('--from writes nothing if no call was answered', async ({ sandbox }) => {
    await sandbox.run(['list', '--record', 'r.jsonl', '--', ...quirks]);
    expect(await importFrom(sandbox, 'r.jsonl')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no answered/),
    });
    expect(existsSync(join(sandbox.folder, SUITE))).toBe(false);
  });

  test('a secret reaches neither the suite nor the report, and another one passes in its place', async ({
    sandbox,
  }) => {
    writeSuite(sandbox, [{ tool: 'whoami', ignore: ['**.pid'] }]);
    const { stdout } = await run(sandbox, quirks, '--update', '--json', '-e', 'API_KEY=first-secret');
    expect(suiteText(sandbox)).toContain('API_KEY');
    expect(stdout + suiteText(sandbox)).not.toContain('first-secret');
    expect((await run(sandbox, quirks, '-e', 'API_KEY=second-secret')).code).toBe(0);
  });

  test('--from takes the secrets out of a log of the state folder, which still has them', async ({ sandbox }) => {
    const inspector = await sandbox.inspector(['-e', 'API_KEY=top-secret', ...quirks]);
    await (await pageApi(inspector.url)).call('echo', { text: 'top-secret' });
    await inspector.stop();
    const log = readdirSync(sandbox.stateFolder, { recursive: true }).find((name) => name.endsWith('.jsonl'));
    expect(suiteText(sandbox, join('state', log))).toContain('top-secret');
    await importFrom(sandbox, join('state', log));
    expect(suiteText(sandbox)).not.toContain('top-secret');
  });
});
