import { expect, object, test } from '../support/form-test.ts';

const [STRING, INTEGER] = [{ type: 'string' }, { type: 'integer' }];
const INTEGERS = { type: 'array', items: INTEGER };

test('a field is marked once it is touched or the form is run, and can still be sent', async ({ form, page }) => {
  const ui = await form(
    object({ n: { ...INTEGER, minimum: 1 }, count: INTEGER, q: { ...STRING, minLength: 2 } }, ['n', 'count', 'q']),
  );
  const marked = page.locator('[aria-invalid=true]');
  await ui.field('n').fill('0');
  await expect(ui.field('n')).toHaveAccessibleDescription('n must be at least 1');
  await expect(marked).toHaveCount(1);
  await ui.sends({ n: 0, q: '' });
  await expect(ui.field('count')).toHaveAccessibleDescription('count is required');
  await expect(marked).toHaveCount(3);
  await ui.expectAccessible();

  await ui.field('n').fill('-');
  await ui.field('count').fill('1');
  await expect(ui.field('count')).toHaveAccessibleDescription('');
  await expect(ui.field('n')).toHaveAccessibleDescription('Not a number. Write it like 42, -0.5 or 1e6.');
  await expect(ui.field('q')).toHaveAccessibleDescription(/at least 2/);
  await ui.button('Reset').click();
  await expect(marked).toHaveCount(0);
  await expect(ui.main).not.toContainText('breaks the schema');
});

test("text that can't be parsed stays as typed, blocks the call and gets the cursor", async ({ form, page }) => {
  const ui = await form(object({ opts: { type: 'object' }, ids: { ...INTEGERS, default: [7, 8] } }, ['ids']));
  await ui.button('Edit ids as JSON').click();
  for (const key of ['End', 'Backspace', 'Backspace']) await ui.field('ids').press(key);
  await expect(ui.field('ids')).toHaveValue('[7,');
  await page.keyboard.type('9]');
  await ui.button('Edit ids as JSON').click();
  await expect(ui.field('ids.1')).toHaveValue('9');

  await ui.field('opts').fill('{a:');
  await ui.run();
  await expect(ui.field('opts')).toBeFocused();
  await expect(ui.field('opts')).toHaveAccessibleDescription(/^Not JSON/);
  await expect(ui.main).toContainText('opts: Not JSON');
  await ui.field('opts').fill('{}');
  await expect(ui.main).not.toContainText('Not JSON');
  await ui.sends({ opts: {}, ids: [7, 9] });
  await ui.field('opts').clear();
  await ui.sends({ ids: [7, 9] });
  expect(ui.received('tools/call')).toHaveLength(2);
});

test('Run sends an edit made in the same tick', async ({ form }) => {
  const ui = await form(object({ opts: { type: 'object' } }));
  await ui.field('opts').fill('{"v":1}');
  const sent = await ui.sentBy(() =>
    ui.field('opts').evaluate((box) => {
      box.select();
      document.execCommand('insertText', false, '{"v":2}');
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true, bubbles: true }));
    }),
  );
  expect(sent.get('arguments').text).toBe('{"opts":{"v":2}}');
});

test('the views hold one value, even one that the schema forbids', async ({ form }) => {
  const ui = await form(object({ n: INTEGER, q: STRING, crlf: STRING }, ['q']));
  const editor = ui.field('Arguments as JSON');
  await ui.field('n').fill('1.0');
  await ui.view('JSON');
  await expect(editor).toHaveText('{ "n": 1.0, "q": ""}');
  await editor.fill('{"n": "text", "crlf": "a\\r\\nb", "extra": [1e3]}');
  await expect(ui.main).toContainText('q is required');
  await ui.view('Schema');
  await expect(ui.main).toContainText('properties');
  await ui.view('Form');
  await expect(ui.field('n')).toHaveValue('"text"');
  await ui.sends('{"n":"text","crlf":"a\\r\\nb","extra":[1e3]}');
  await ui.field('q').fill('x');
  await ui.button('Add _meta').click();
  await ui.field('_meta').fill('{"example.com/id": 9007199254740993}');
  await ui.sends('{"n":"text","q":"x","crlf":"a\\r\\nb","extra":[1e3]}');
  expect(ui.received('tools/call').at(-1).get('_meta', 'example.com/id').text).toBe('9007199254740993');
});

test('Example fills in a valid value, and Undo brings back what it replaced', async ({ form }) => {
  const ui = await form(object({ code: { ...STRING, pattern: '^[A-Z]{2}-\\d{3}$' }, n: { ...INTEGER, minimum: 5 } }));
  await ui.field('code').fill('mine');
  await ui.button('Example').click();
  await expect(ui.field('n')).toHaveValue('5');
  await ui.sends({ code: 'AA-111', n: 5 });
  await ui.button('Undo').click();
  await ui.sends({ code: 'mine' });
});

test('Tab goes from field to field, and Shift+Tab reaches the buttons of one', async ({ form, page }) => {
  const ui = await form(object({ a: STRING, b: { type: ['string', 'null'] }, c: INTEGER }));
  await ui.field('a').fill('x');
  for (const key of ['Tab', 'Tab', '3', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) await page.keyboard.press(key);
  await expect(ui.field('b')).toBeFocused();
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await ui.sends({ a: 'x', b: null, c: 3 });
});

test('each tool keeps its draft across switches, reloads and restarts', async ({ form, page }) => {
  const schemas = [object({ q: STRING, ids: INTEGERS }), object({ q: STRING })];
  const ui = await form(...schemas);
  await ui.field('q').fill('first');
  await ui.button('Edit ids as JSON').click();
  await ui.field('ids').fill('[1,');
  await ui.select('tool_1');
  await expect(ui.field('q')).toHaveValue('');
  await ui.field('q').fill('second');
  await page.reload();
  await ui.sends({ q: 'second' });
  await ui.inspector.stop();
  await form(...schemas);
  await ui.select('tool_0');
  await expect(ui.field('q')).toHaveValue('first');
  await expect(ui.field('ids')).toHaveValue('[1,');
});
