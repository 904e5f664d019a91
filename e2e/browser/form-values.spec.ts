import { expect, object, test } from '../support/form-test.ts';

const [STRING, INTEGER, NULL] = [{ type: 'string' }, { type: 'integer' }, { type: 'null' }];

test('untouched optional fields are absent, and required ones start from their default or empty', async ({ form }) => {
  const tags = { type: 'array', items: STRING };
  const ui = await form(
    object({ n: INTEGER, tags, on: { type: 'boolean', default: true } }),
    object({ q: STRING, tags, on: { type: 'boolean' }, n: { ...INTEGER, default: 3 }, v: { const: 2 } }, [
      'q',
      'tags',
      'on',
      'n',
      'v',
    ]),
  );
  await ui.sends({});
  await ui.field('on').check();
  await ui.button('Set tags to []').click();
  await ui.sends({ tags: [], on: true });
  await ui.field('on').uncheck();
  await ui.button('Leave tags out').click();
  await ui.sends({ on: false });
  await ui.select('tool_1');
  await ui.sends({ q: '', tags: [], on: false, n: 3, v: 2 });
  await ui.field('q').fill('x');
  await ui.field('q').clear();
  await ui.sends({ q: '', tags: [], on: false, n: 3, v: 2 });
});

test('absent, null, "" and "null" are distinct and all reachable', async ({ form }) => {
  const ui = await form(object({ s: { type: ['string', 'null'], default: null } }));
  await expect(ui.field('s')).toHaveAttribute('placeholder', 'absent (default: null)');
  await ui.sends({});
  await ui.button('Set s to ""').click();
  await ui.sends({ s: '' });
  await ui.field('s').fill('null');
  await ui.sends({ s: 'null' });
  await ui.button('Set s to null').click();
  await ui.sends({ s: null });
  await ui.button('Set s to null').click();
  await ui.sends({ s: 'null' });
  await ui.button('Leave s out').click();
  await ui.sends({});
});

test('a number is sent as it was typed, and its default never comes back mid-edit', async ({ form, page }) => {
  const ui = await form(object({ x: { type: 'number', default: 5 }, id: INTEGER }, ['x']));
  await ui.field('x').press('ControlOrMeta+a');
  await ui.field('x').press('Delete');
  await expect(ui.field('x')).toHaveValue('');
  await ui.field('x').pressSequentially('-3.050');
  await ui.field('x').hover();
  await page.mouse.wheel(0, 200);
  await ui.field('id').fill('9007199254740993');
  await ui.sends('{"x":-3.050,"id":9007199254740993}');
  await expect(ui.rows.filter({ hasText: 'tools/call' })).toContainText('9007199254740993');
});

test('a choice offers its values and null, and can be cleared', async ({ form }) => {
  const Size = { type: 'string', enum: ['s', 'm'] };
  const titled = [
    { const: 1, title: 'Low' },
    { const: '1', title: 'Text' },
  ];
  const properties = {
    inline: { anyOf: [Size, NULL] },
    referred: { anyOf: [{ $ref: '#/$defs/Size' }, NULL] },
    level: { oneOf: titled },
    sizes: { type: 'array', items: Size },
  };
  const ui = await form(object(properties, [], { $defs: { Size } }));
  await expect(ui.field('inline').getByRole('option')).toHaveText(['absent', 's', 'm', 'null']);
  await ui.field('inline').selectOption('null');
  await ui.field('referred').selectOption('m');
  await ui.field('level').selectOption('Text ("1")');
  await ui.field('sizes').getByLabel('m').check();
  await ui.field('sizes').getByLabel('s', { exact: true }).check();
  await expect(ui.field('sizes')).toContainText('["m","s"]');
  await ui.sends({ inline: null, referred: 'm', level: '1', sizes: ['m', 's'] });
  await ui.field('referred').selectOption('absent');
  await ui.field('level').selectOption('Low (1)');
  await ui.button('Leave sizes out').click();
  await ui.sends({ inline: null, level: 1 });
});

test('one of 10,000 values is found by typing, and null is still on offer', async ({ form, page }) => {
  const values = [...Array.from({ length: 9999 }, (_, n) => `zone-${n}`), 'one'];
  const ui = await form(object({ zone: { anyOf: [{ enum: values }, NULL] } }));
  await ui.field('zone').fill('one');
  await expect(page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option').first()).toHaveText('one');
  await expect(ui.main).toContainText('9,900 more');
  await ui.field('zone').fill('-9876');
  await page.getByRole('option', { name: 'zone-9876' }).click();
  await ui.sends({ zone: 'zone-9876' });
  await ui.button('Set zone to null').click();
  await ui.sends({ zone: null });
});

test('text keeps its lines, a date comes from a picker, and a file becomes base64', async ({ form, page }) => {
  const ui = await form(
    object({ text: STRING, at: { ...STRING, format: 'date-time' }, file: { ...STRING, contentEncoding: 'base64' } }),
  );
  await ui.field('text').fill('a');
  for (const key of ['Enter', 'Shift+Enter', 'b', 'Enter', 'c']) await ui.field('text').press(key);
  await page.locator('input[type=datetime-local]').evaluate((picker) => {
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(picker, '2030-07-01T09:30');
    picker.dispatchEvent(new Event('input', { bubbles: true }));
  });
  const buffer = Buffer.from(Array.from({ length: 300_000 }, (_, n) => n % 256));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), ui.button('File for file').click()]);
  await chooser.setFiles({ name: 'a.bin', mimeType: 'application/octet-stream', buffer });
  await expect(ui.field('file')).toHaveValue(/^400,000 characters/);
  await page.reload();
  await ui.sends({ text: 'a\nb\nc', at: '2030-07-01T09:30:00+05:30', file: buffer.toString('base64') });
});

test('any key works, whatever its script or spelling', async ({ form }) => {
  const keys = ['__proto__', 'constructor', 'a.b', '名前', 'two words', '<b>', '$ref'];
  const ui = await form(object(Object.fromEntries(keys.map((key) => [key, STRING]))));
  for (const key of keys) await ui.field(key).fill(key);
  await ui.sends(Object.fromEntries(keys.map((key) => [key, key])));
});

test.use({ timezoneId: 'Asia/Kolkata' });
