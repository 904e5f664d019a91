import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/node-test.ts';
import { server } from '../support/processes.ts';

const object = (properties, required = []) => ({ type: 'object', properties, required });
const tool = (name, inputSchema = object({}), more = {}) => ({ name, inputSchema, ...more });
const [string, number, integer] = ['string', 'number', 'integer'].map((type) => ({ type }));

/** Records each catalog as a server lists it, and compares the two. */
async function diff(sandbox, old, fresh, ...flags) {
  for (const [name, catalog] of Object.entries({ old, new: fresh })) {
    writeFileSync(join(sandbox.folder, 'catalog.json'), JSON.stringify(catalog));
    await sandbox.run(['list', '--record', `${name}.jsonl`, '--', ...server('catalog', 'catalog.json')]);
  }
  return sandbox.run(['diff', ...flags, 'old.jsonl', 'new.jsonl']);
}

test('each kind of breaking change is named, and exits 6', async ({ sandbox }) => {
  const old = {
    tools: [
      tool('gone'),
      tool('search', object({ size: number, sort: { enum: ['new', 'old'] } })),
      tool('total', undefined, { outputSchema: object({ sum: number, unit: string }) }),
    ],
    prompts: [{ name: 'greet' }],
  };
  const tools = [
    tool('search', object({ size: integer, sort: { enum: ['new'] }, q: string, page: integer }, ['q'])),
    tool('total', undefined, { outputSchema: object({ sum: number }) }),
    tool('fresh'),
  ];
  const { code, stdout } = await diff(sandbox, old, { tools });
  expect(code).toBe(6);
  expect(stdout).toMatchInlineSnapshot(`
    "altered  tool search
             argument q: added, and required  breaking
             argument size: type changed from number to integer  breaking
             argument sort: no longer allows "old"  breaking
             argument page: added
    altered  tool total
             output unit: removed  breaking
    added    tool fresh
    removed  tool gone  breaking
    removed  prompt greet  breaking

    5 changes, 4 breaking, in tools and prompts.
    "
  `);
});

test('an addition or a new description exits 0', async ({ sandbox }) => {
  const tools = [tool('a', undefined, { description: 'Better.' }), tool('b')];
  const { code, stdout } = await diff(sandbox, { tools: [tool('a')] }, { tools }, '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    breaking: 0,
    changes: [{ type: 'altered' }, { type: 'added', key: 'b' }],
  });
});

test.for([[[]], [['--json']]])("a server's escapes stay text, with %j", async ([flags], { sandbox }) => {
  const hostile = 'x\x1b[2J\x9b\n\u202e';
  const [old, fresh] = [[tool(hostile), tool('a')], [tool('a', object({ [hostile]: string }))]];
  const { stdout } = await diff(sandbox, { tools: old }, { tools: fresh }, ...flags);
  expect(stdout.split('\\u001b[2J\\u009b')).toHaveLength(3);
  expect(stdout).toMatch(/^[ -~\n]*$/);
});

test('a list that one recording never read is not taken for removed', async ({ sandbox }) => {
  const quirks = server('quirks');
  await sandbox.run(['list', '--record', 'all.jsonl', '--', ...quirks]);
  await sandbox.run(['list', 'tools', '--record', 'tools.jsonl', '--', ...quirks]);
  await sandbox.run(['list', 'prompts', '--record', 'prompts.jsonl', '--', ...quirks]);
  appendFileSync(join(sandbox.folder, 'tools.jsonl'), '{"t":');
  expect(await sandbox.run(['diff', 'all.jsonl', 'tools.jsonl'])).toMatchObject({
    code: 0,
    stdout: 'No change, in tools.\n',
    stderr: expect.stringMatching(/tools\.jsonl: This file is cut off[\s\S]*tools\.jsonl has no list of prompts/),
  });
  expect(await sandbox.run(['diff', 'tools.jsonl', 'prompts.jsonl'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('have no list in common'),
  });
});
