import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { entriesOf, test } from '../support/node-test.ts';
import { freePort, server } from '../support/processes.ts';
import { MODEL_KEY, scriptedModel } from '../support/scripted-model.ts';

async function ask(sandbox, provider, replies, flags = [], env = {}) {
  const model = await scriptedModel(sandbox, replies);
  const args = ['ask', 'Why?', '--model', `${provider}/scripted`, ...flags, '--', ...server('chat')];
  return { ...model, ...(await sandbox.run(args, { env: { ...model.env, ...env } })) };
}

const allow = (...tools) => tools.flatMap((tool) => ['--allow', tool]);
const PARALLEL = {
  thinking: 'Hmm.',
  text: 'Looking.',
  calls: [
    ['echo', '{"n": 9007199254740993}'],
    ['files_read', ''],
    ['picture', '{}'],
    ['fail', '{}'],
    ['echo', '{"n":'],
  ],
};
const ALL = allow('echo', 'files.read', 'picture', 'fail');
const words = (text) => [{ type: 'text', text }];

test("Anthropic's API gets the tools, then every result in one message", async ({ sandbox }) => {
  const { requests, code, stdout, stderr } = await ask(
    sandbox,
    'anthropic',
    [PARALLEL, { text: 'Done.' }],
    [...ALL, '--system', 'Be kind.'],
  );
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Looking.\nDone.\n' });
  expect(stderr).toContain('the model sees it as files_read');
  const [first, second] = requests;
  expect(first.headers).toMatchObject({ authorization: `Bearer ${MODEL_KEY}`, 'anthropic-version': '2026-10-21' });
  expect(first.body).toMatchObject({
    model: 'scripted',
    stream: true,
    system: 'Be kind.\n\nCount in whole numbers.',
    messages: [{ role: 'user', content: words('Why?') }],
  });
  expect(first.body.tools.map(({ name }) => name)).toEqual([
    'echo',
    'files_read',
    'picture',
    'fail',
    'environment',
    'summarise',
  ]);
  expect(first.body.tools[0].input_schema.required).toEqual(['n']);
  expect(second.raw).toContain('"input":{"n":9007199254740993}');
  const [, said, results] = second.body.messages;
  expect(said.content).toMatchObject([
    { type: 'thinking', thinking: 'Hmm.', signature: 'signed' },
    { type: 'text', text: 'Looking.' },
    { type: 'tool_use', id: 'toolu_0', name: 'echo' },
    { name: 'files_read', input: {} },
    { name: 'picture' },
    { name: 'fail' },
    { input: { INVALID_JSON: '{"n":' } },
  ]);
  expect(results.content).toMatchObject([
    { type: 'tool_result', tool_use_id: 'toolu_0', content: words('got {"n":9007199254740993}') },
    { content: words('file text') },
    { content: [{ type: 'image', source: { type: 'base64', media_type: 'image/png' } }] },
    { content: words('no such note'), is_error: true },
    { tool_use_id: 'toolu_4', content: words(expect.stringContaining('not valid JSON')), is_error: true },
  ]);
});

test('chat completions get a message for each result, and then the images', async ({ sandbox }) => {
  const { requests, code } = await ask(sandbox, 'openai', [PARALLEL, { text: 'Done.' }], ALL);
  expect(code).toBe(0);
  expect(requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
  expect(requests[0].body.tools[1]).toMatchObject({
    type: 'function',
    function: { name: 'files_read', parameters: { type: 'object' } },
  });
  expect(requests[1].body.messages).toMatchObject([
    { role: 'system', content: 'Count in whole numbers.' },
    { role: 'user', content: 'Why?' },
    {
      role: 'assistant',
      content: 'Looking.',
      tool_calls: [{ id: 'call_0', function: { arguments: '{"n":9007199254740993}' } }, {}, {}, {}, {}],
    },
    { role: 'tool', tool_call_id: 'call_0', content: 'got {"n":9007199254740993}' },
    { role: 'tool', content: 'file text' },
    { role: 'tool', tool_call_id: 'call_2' },
    { role: 'tool', content: 'Error: no such note' },
    { role: 'tool', content: expect.stringContaining('not valid JSON') },
    {
      role: 'user',
      content: [{ type: 'text' }, { image_url: { url: expect.stringMatching(/^data:image\/png;base64,iVB/) } }],
    },
  ]);
});

describe.each(['anthropic', 'openai'])('%s', (provider) => {
  test('a script runs only what is allowed and offered, and says what it denied', async ({ sandbox }) => {
    const calls = [
      ['echo', '{"n":1}'],
      ['fail', '{}'],
      ['for_app', '{}'],
    ];
    const file = join(sandbox.folder, 'chat.jsonl');
    const { stdout, stderr, requests } = await ask(
      sandbox,
      provider,
      [{ calls }, { text: 'One.' }],
      [...allow('echo', 'for_app'), '--json', '--record', file],
    );
    expect(stderr).toContain('fail was denied');
    expect(JSON.parse(stdout)).toMatchObject({
      answer: 'One.',
      usage: { input: 240, output: 14 },
      calls: [
        { tool: 'echo', arguments: { n: 1 }, status: 'ok', result: { content: words('got {"n":1}') } },
        { tool: 'fail', status: 'not-run', reason: 'The user denied this call.' },
        { tool: 'for_app', status: 'not-run' },
      ],
    });
    const entries = entriesOf(file);
    expect(entries.filter(({ json }) => json?.method === 'tools/call')).toHaveLength(1);
    expect(entries.filter(({ step }) => step === 'request').map(({ text }) => text)).toEqual(
      requests.map(({ raw }) => raw),
    );
  });

  test.for([
    [{ status: 401, message: `Incorrect key ${MODEL_KEY}` }, 3, /refused the key.*_API_KEY.*\n.*Incorrect key \*\*\*/],
    [{ status: 429, message: 'Slow down', headers: { 'retry-after': '12' } }, 11, /rate limit.*in 12 s/],
    [
      { status: 400, message: 'prompt is too long: 300000 tokens > 200000 maximum' },
      1,
      /too long for the model's context/,
    ],
    [
      { status: 400, message: "This model's maximum context length is 8192 tokens" },
      1,
      /too long for the model's context/,
    ],
    [{ status: 404, message: 'model: scripted' }, 1, /no such model/],
    [{ status: 529, message: 'Overloaded' }, 1, /overloaded/],
    [{ status: 307, message: 'Moved', headers: { location: '/elsewhere' } }, 1, /redirects/],
    [{ text: 'Half', cut: 'reset' }, 1, /ended before its reply was complete/],
    [{ text: 'Half', cut: 'end' }, 1, /ended before its reply was complete/],
  ])('%j is explained, once, and the key stays out of it', async ([reply, exitCode, message], { sandbox }) => {
    const file = join(sandbox.folder, 'chat.jsonl');
    const { code, stderr, requests } = await ask(sandbox, provider, [reply], ['--record', file]);
    expect(stderr).toMatch(message);
    expect([code, requests.length]).toEqual([exitCode, 1]);
    expect(entriesOf(file).findLast(({ kind }) => kind === 'model').step).toBe('failure');
    expect(stderr + readFileSync(file, 'utf8')).not.toContain(MODEL_KEY);
  });

  test('the model answers a sampling request only if that is allowed', async ({ sandbox }) => {
    const call = { calls: [['summarise', '{}']] };
    const allowed = await ask(
      sandbox,
      provider,
      [call, { text: 'Short.' }, { text: 'Done.' }],
      [...allow('summarise'), '--allow-sampling', '--json'],
    );
    expect(allowed.requests[1].raw).toMatch(/_tokens":50.*Be brief\..*Summarise the notes\./);
    expect(JSON.parse(JSON.parse(allowed.stdout).calls[0].result.content[0].text)).toEqual({
      role: 'assistant',
      content: words('Short.')[0],
      model: 'scripted-1',
      stopReason: 'endTurn',
    });
    const declined = await ask(sandbox, provider, [call, { text: 'Done.' }], allow('summarise'));
    expect(declined.requests[1].raw).toContain('User rejected sampling request');
  });
});

test('the number of steps is bounded', async ({ sandbox }) => {
  const endless = Array(9).fill({ calls: [['echo', '{"n":1}']] });
  const { code, stderr, requests } = await ask(sandbox, 'openai', endless, [...allow('echo'), '--max-steps', '3']);
  expect([code, requests.length]).toEqual([1, 3]);
  expect(stderr).toContain('limit of 3 steps');
});

test('a prompt and a resource come before the question, and --tool narrows the offer', async ({ sandbox }) => {
  const flags = ['--prompt', 'review', '--prompt-arg', 'topic=roots', '--attach', 'note://readme', '--tool', 'echo'];
  const [{ body }] = (await ask(sandbox, 'openai', [{ text: 'Done.' }], flags)).requests;
  expect(body.messages.at(-1).content).toBe('Review roots.\n\nResource note://readme:\nRead me first.\n\nWhy?');
  expect(body.tools).toHaveLength(1);
});

test('a key does not reach the server, even with --inherit-env', async ({ sandbox }) => {
  const replies = [{ calls: [['environment', '{}']] }, { text: 'Done.' }];
  const { stdout } = await ask(sandbox, 'openai', replies, [...allow('environment'), '--inherit-env', '--json']);
  expect(stdout).toContain('OPENAI_BASE_URL');
  expect(stdout).not.toContain(MODEL_KEY);
});

test("a model's terminal escapes stay text", async ({ sandbox }) => {
  const { stdout, stderr } = await ask(sandbox, 'openai', [
    { text: '\x1b[2Jgone', calls: [['\x1b[2J', '"\x1b[2J"']] },
    { text: 'Done.' },
  ]);
  expect(stdout).toContain('\\u001b[2Jgone');
  expect(stdout + stderr).not.toContain('\x1b');
});

test('what is missing or misspelt is named', async ({ sandbox }) => {
  const said = async (flags, env) =>
    (await sandbox.run(['ask', 'Why?', ...flags, '--', ...server('chat')], { env })).stderr;
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1` };
  expect(await said([])).toContain('Name a model');
  expect(await said(['--model', 'gpt'])).toContain('Write anthropic/NAME');
  expect(await said(['--model', 'anthropic/x'])).toContain('Set ANTHROPIC_API_KEY');
  expect(await said(['--model', 'openai/x', '--allow', 'ecko'], env)).toContain('Did you mean echo?');
  expect(await said(['--model', 'openai/x'], env)).toMatch(/No usable reply came from http.*\n.*ECONNREFUSED/);
});
