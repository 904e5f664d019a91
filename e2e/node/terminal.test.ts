import { stripVTControlCharacters } from 'node:util';
import { describe, expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { CLI, DEMO, server } from '../support/processes.ts';
import { scriptedModel } from '../support/scripted-model.ts';

const [CONTROL_C, BACKSPACE] = ['\x03', '\x7f'];

/** Runs our command on a pseudo-terminal. `answer` waits for the next prompt that matches, and types. */
function atTerminal(sandbox, args, env) {
  const line = [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(' ');
  const colours = { TERM: 'xterm-256color', NO_COLOR: undefined, CI: undefined };
  const started = sandbox.start(['script', '-qfec', `exec ${line}`, '/dev/null'], { env: { ...colours, ...env } });
  let seen = 0;
  async function answer(prompt, keys) {
    await expect.poll(() => started.output.stdout.slice(seen), { timeout: 20_000 }).toContain(prompt);
    seen = started.output.stdout.length;
    started.child.stdin.write(keys);
  }
  return { ...started, answer };
}

// The pseudo-terminal is that of util-linux.
describe.runIf(process.platform === 'linux')('at a terminal', () => {
  test('a slip is asked again, and is never taken for an answer', async ({ sandbox }) => {
    const { answer, exited } = atTerminal(sandbox, ['call', 'give_away', '--', ...DEMO]);
    await answer('[A/d/c]', 'abort\r');
    await answer('[A/d/c]', '\r');
    await answer('"the school" > ', '\r');
    await answer('"the school" > ', 'the moon\r');
    await answer('"the school" > ', 'the office\r');
    await answer('= true > ', 'n\r');
    const { code, stdout } = await exited;
    expect(stdout).toMatch(
      /letters in brackets.*to is required.*to takes a neighbour, the office.*went to the office/s,
    );
    expect(code).toBe(0);
  });

  test('progress is a bar, and Ctrl-C cancels the call', async ({ sandbox }) => {
    const { answer, exited } = atTerminal(sandbox, [
      'call',
      'progresses',
      'steps=900',
      'ms=50',
      '--',
      ...server('quirks'),
    ]);
    await answer('░ 2/900', CONTROL_C);
    const { code, stdout } = await exited;
    expect(stdout).toContain('\x1b[31merror');
    expect(code).toBe(130);
  });

  test('Ctrl-C at a question ends the command, and leaves no prompt behind', async ({ sandbox }) => {
    const { answer, exited } = atTerminal(sandbox, ['call', 'ask', '--', ...server('sdk1')]);
    await answer('[A/d/c]', CONTROL_C);
    const { code, stdout } = await exited;
    expect(stripVTControlCharacters(stdout)).toMatch(/\nerror Cancelled/);
    expect(code).toBe(130);
  });

  test('ask names the arguments of each call, and offers them for editing', async ({ sandbox }) => {
    const calls = [1, 2, 3, 4, 5].map((n) => ['echo', `{"n":${n}}`]);
    const model = await scriptedModel(sandbox, [{ calls }, { text: 'Done.' }]);
    const { answer, exited } = atTerminal(
      sandbox,
      ['ask', 'Count.', '--model', 'openai/x', '--', ...server('chat')],
      model.env,
    );
    await answer('Run echo {"n":1}?', 'y\r');
    await answer('Run echo {"n":2}?', 'e\r');
    await answer('{"n":2}', `${BACKSPACE}0}\r`);
    await answer('Run echo {"n":3}?', 'abort\r');
    await answer('Run echo {"n":3}?', '\r');
    await answer('Run echo {"n":4}?', 'a\r');
    expect((await exited).code).toBe(0);
    const results = model.requests[1].body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    expect(results).toEqual(
      ['{"n":1}', '{"n":20}', 'denied', '{"n":4}', '{"n":5}'].map((part) => expect.stringContaining(part)),
    );
  });
});
