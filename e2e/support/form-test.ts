import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JsonNode } from '@mcp-inspector/json';
import { test as base, expect } from './browser-test.ts';
import { server } from './processes.ts';

export { expect };

export const object = (properties, required = [], more = {}) => ({ type: 'object', properties, required, ...more });

export const test = base.extend({
  /** Opens the page on a server whose tools, `tool_0` and so on, have these input schemas. */
  form: async ({ open, sandbox }, use) => {
    const received = (method) =>
      readFileSync(join(sandbox.folder, 'received.jsonl'), 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JsonNode.parse(line))
        .filter((request) => request.string('method') === method)
        .map((request) => request.get('params'));

    /** Does what should send a request, and gives the parameters that the server then received. */
    async function sentBy(action, method = 'tools/call') {
      const before = received(method).length;
      await action();
      await expect.poll(() => received(method).length, { intervals: [20] }).toBe(before + 1);
      return received(method).at(-1);
    }

    await use(async (...schemas) => {
      const tools = schemas.map((inputSchema, at) => ({ name: `tool_${at}`, description: 'A tool.', inputSchema }));
      writeFileSync(join(sandbox.folder, 'tools.json'), JSON.stringify(tools));
      const ui = await open(server('forms'));
      return {
        ...ui,
        received,
        sentBy,
        main: ui.page.getByRole('main'),
        view: (name) => ui.page.getByRole('tablist', { name: 'Views of the arguments' }).getByText(name).click(),
        /** Runs the tool, and expects the server to get these arguments, character for character. */
        async sends(expected) {
          const text = typeof expected === 'string' ? expected : JSON.stringify(expected);
          expect((await sentBy(ui.run)).get('arguments').text).toBe(text);
        },
      };
    });
  },
});

/** Goes through every listed tool, and gives the paths of the fields that fell back on JSON text. */
export async function fieldsWithoutControls({ page, list, button }) {
  const found = [];
  const options = list().getByRole('option');
  const count = Number(await options.first().getAttribute('aria-setsize'));
  for (let position = 1; position <= count; position++) {
    const option = list().locator(`[aria-posinset="${position}"][aria-selected=true]`);
    const name = await option.locator('span').first().textContent();
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    // The example gives every list an item and every optional object its members.
    await button('Example').click();
    await expect(button('Undo')).toBeVisible();
    await expect(page.locator('[aria-busy=false]')).toBeAttached();
    const labels = await page.getByPlaceholder('type JSON').evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
    found.push(...labels.map((label) => `${name} ${label}`));
    await list().press('ArrowDown');
  }
  return { count, found };
}
