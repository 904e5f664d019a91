import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe } from 'vitest';
import { splitCompatArguments } from '../../apps/cli/src/compat/arguments.ts';
import { test } from '../support/node-test.ts';
import { installPeer } from '../support/peer.js';
import { CLI, freePort, reference, server } from '../support/processes.ts';
import { MCP_2, python, pythonWith, script } from './python.ts';

const peer = installPeer();
beforeAll(() => void pythonWith(MCP_2));

const MIRROR = [process.execPath, script('mirror.js')];
const CALL = '--method tools/call --tool-name';

/** All that a script can rely on, but for the order of keys: theirs sorts some, and ours keeps the server's. */
async function outcomeOf(sandbox, program, args) {
  const { child, exited } = sandbox.start([...program, '--cli', ...args], { env: { GIVEN: 'outside' } });
  child.stdin.end();
  const { code, stdout, stderr } = await exited;
  const path = join(sandbox.folder, 'out');
  const file = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  rmSync(path, { force: true });
  const error = code === 0 ? undefined : JSON.parse(stderr.trim().split('\n').at(-1)).error.code;
  return { code, error, file, json: stdout && JSON.parse(stdout), lines: stdout.split('\n').length };
}

/** Runs one command line through both. Its word SERVER stands for `target`, and `~` for a space within a word. */
async function both(sandbox, line, target = MIRROR) {
  const args = line.split(' ').flatMap((word) => (word === 'SERVER' ? target : word.replaceAll('~', ' ')));
  const theirs = await outcomeOf(sandbox, [peer.node, peer.script], args);
  return { theirs, ours: await outcomeOf(sandbox, [process.execPath, CLI], args) };
}

async function expectSame({ sandbox, expect }, line, code, target) {
  const { ours, theirs } = await both(sandbox, line, target);
  expect(ours, line).toEqual(theirs);
  expect(ours.code, line).toBe(code);
}

describe.concurrent('the same stdout, exit code and file', () => {
  test.for([
    'SERVER --method initialize',
    'SERVER --method tools/list --strict',
    'SERVER --method resources/list --format json',
    'SERVER --method logging/setLevel --log-level debug',
    'SERVER --method prompts/list --metadata a=1 b=x c={"d":true} e="q" f= g=null',
    'SERVER --method prompts/get --prompt-name echo --prompt-args a=1 b=x=y c="q"',
    'SERVER --method resources/read --uri a://b --metadata a=1',
    `SERVER ${CALL} echo`,
    `SERVER ${CALL} echo --tool-arg string=1 integer=2 number=1.5 boolean=true array=[1] object={"a":1}`,
    `SERVER ${CALL} echo --tool-arg string="7" integer=1 a.b=3 --tool-arg c=null d="3" e= integer=4`,
    `SERVER ${CALL} echo --tool-args-json {"string":"007","more":[null]} --metadata a=1 b=2 --tool-metadata a=true`,
    `SERVER ${CALL} offered`,
    `SERVER ${CALL} offered --advertise-apps`,
    `SERVER ${CALL} odd -q`,
    `SERVER ${CALL} lines --output out`,
    `SERVER ${CALL} lines --output out --format json`,
    `SERVER ${CALL} lines --output out --output-format raw`,
    `SERVER ${CALL} picture --output out --output-format raw --format json`,
    `SERVER ${CALL} launch --cwd .. -e GIVEN=a=b --transport stdio --connect-timeout 0`,
    `${CALL} launch SERVER --flag value`,
    `SERVER -y --timeout 5 -e GIVEN=1 ${CALL} launch --late`,
    `SERVER --config mine -e A=1 -- ${CALL} launch`,
  ])('%s', (line, { sandbox, expect }) => expectSame({ sandbox, expect }, line, 0));

  test.for([
    [`SERVER ${CALL} fail --format json`, 5],
    [`SERVER ${CALL} fail --output out`, 5],
    [`SERVER ${CALL} refuse`, 5],
    [`SERVER ${CALL} absent`, 5],
    ['SERVER --method resources/templates/list', 5],
    [`SERVER ${CALL} crash`, 14],
    ['no-such-program --method tools/list', 14],
    [`SERVER ${CALL} echo --tool-arg integer=abc`, 1],
    [`SERVER ${CALL} echo --tool-args-json [1]`, 1],
    [`SERVER ${CALL} echo --tool-arg a=1 --tool-args-json {}`, 1],
    [`SERVER ${CALL} echo --output-format raw`, 1],
    ['SERVER --method tools/call', 1],
    ['SERVER --method no/such', 1],
    ['SERVER', 1],
    ['--config absent.json --server a --method tools/list', 1],
  ])('%s fails with %i', ([line, code], { sandbox, expect }) => expectSame({ sandbox, expect }, line, code));

  const listening = (name, mode) => async (sandbox) => [
    (await sandbox.listening(server(name, mode))).url,
    '--transport',
    mode,
  ];

  test.for([
    ['a legacy server on stdio', () => server('sdk1')],
    ['a legacy server on HTTP', listening('sdk1', 'http')],
    ['a legacy server on SSE', listening('sdk1', 'sse')],
    ['a server of both eras on stdio', () => server('sdk2')],
    ['a server of both eras on HTTP', listening('sdk2', 'http')],
  ])('%s', async ([, start], { sandbox, expect }) => {
    const target = await start(sandbox);
    for (const [request, code] of [
      ['--method initialize', 0],
      ['--method tools/list', 0],
      ['--method resources/templates/list', 0],
      ['--method resources/read --uri note://7', 0],
      ['--method prompts/get --prompt-name greet --prompt-args name=Ada', 0],
      [`${CALL} add --tool-arg a=1 b=2 --format json`, 0],
      [`${CALL} ask`, 5],
      ['--method logging/setLevel --log-level info', 1],
    ])
      await expectSame({ sandbox, expect }, `SERVER ${request}`, code, target);
  });

  test('a server whose tools depend on what the client advertises', ({ sandbox, expect }) =>
    expectSame({ sandbox, expect }, 'SERVER --method tools/list', 0, reference('everything')));

  test('a Python server of both eras', ({ sandbox, expect }) =>
    expectSame({ sandbox, expect }, `SERVER ${CALL} double --tool-arg number=2`, 0, python(MCP_2, 'notes.py')));

  test('a port on which nothing listens', async ({ sandbox, expect }) =>
    expectSame({ sandbox, expect }, `http://127.0.0.1:${await freePort()}/mcp --method tools/list`, 4));

  test.for([
    ['--config servers.json --method initialize', 'modern'],
    ['--catalog servers.json --server a --method initialize', 'modern'],
    ['--catalog servers.json --server a --method initialize --protocol-era legacy', 'modern'],
    ['--config servers.json --server a --method initialize --protocol-era auto', 'legacy'],
  ])('%s, on an entry whose era is %s', async ([line, protocolEra], { sandbox, expect }) => {
    const [command, ...args] = server('sdk2');
    const mcpServers = { a: { command, args, protocolEra } };
    writeFileSync(join(sandbox.folder, 'servers.json'), JSON.stringify({ mcpServers }));
    await expectSame({ sandbox, expect }, line, 0);
  });

  test('several headers after one flag', async ({ sandbox, expect }) => {
    const { url } = await sandbox.listening(server('sdk1', 'http'));
    const line = `--server-url ${url} --transport http --header X-A:~1 X-B:~b:c ${CALL} headers`;
    for (const { json } of Object.values(await both(sandbox, line)))
      expect(JSON.parse(json.content[0].text)).toMatchObject({ 'x-a': '1', 'x-b': 'b:c' });
  });
});

describe.concurrent('what differs on purpose', () => {
  test.for([
    ['stdio', () => server('sdk2', 'modern')],
    ['HTTP', async (sandbox) => [(await sandbox.listening([process.execPath, script('modern-http.js')])).url]],
  ])('we reach a server that speaks only 2026-07-28 on %s', async ([, start], { sandbox, expect }) => {
    const { ours, theirs } = await both(sandbox, 'SERVER --method initialize', await start(sandbox));
    expect([theirs.json, ours.json.protocolVersion]).toEqual(['', '2026-07-28']);
  });

  test('we print every member that the server sent', async ({ sandbox, expect }) => {
    const { ours, theirs } = await both(
      sandbox,
      `SERVER ${CALL} add --tool-arg a=1 b=2 --protocol-era modern`,
      server('sdk2'),
    );
    expect(ours.json).toEqual({ ...theirs.json, resultType: 'complete' });
  });

  test('Optional[str] given 123 stays a string', async ({ sandbox, expect }) => {
    const { ours, theirs } = await both(sandbox, `SERVER ${CALL} label --tool-arg text=123`, python(MCP_2, 'notes.py'));
    expect([theirs.error, ours.json.content[0].text]).toEqual(['tool_is_error', "'123'"]);
  });

  test("we also take the order of 1.x, with the server's flags after the dashes", async ({ sandbox, expect }) => {
    const { ours, theirs } = await both(sandbox, `SERVER ${CALL} launch -- --flag`);
    expect([theirs.error, JSON.parse(ours.json.content[0].text)[0]]).toEqual(['usage', ['--flag']]);
  });
});

test('each flag in their help is taken or refused by name, and never goes to the server', async ({
  sandbox,
  expect,
}) => {
  const { stdout } = await sandbox.start([peer.node, peer.script, '--cli', '--help']).exited;
  const flags = [...stdout.matchAll(/^ {2}(?:-\w, )?(--?[\w-]+)/gm)].map(([, flag]) => flag);
  expect(flags).toContain('--load-rate');
  expect(flags.filter((flag) => splitCompatArguments(['--cli', 'node', flag]).serverWords.includes(flag))).toEqual([]);
});
