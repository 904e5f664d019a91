import { expect, fieldsWithoutControls, object, test } from '../support/form-test.ts';
import { reference } from '../support/processes.ts';

const [STRING, INTEGER, NULL] = [{ type: 'string' }, { type: 'integer' }, { type: 'null' }];
const ref = (name) => ({ $ref: `#/$defs/${name}` });

test('a referred object is a nested form, and a recursive one unfolds on demand', async ({ form }) => {
  const $defs = {
    Box: object({ w: INTEGER, unit: { ...STRING, default: 'cm' } }),
    Node: object({ name: STRING, next: { anyOf: [ref('Node'), NULL], default: null } }, ['name']),
  };
  const ui = await form(object({ box: ref('Box'), list: ref('Node') }, [], { $defs }));
  await ui.sends({});
  await ui.field('box.w').pressSequentially('23');
  await ui.sends({ box: { w: 23 } });
  await ui.button('Leave box out').click();
  await ui.button('Fill in list.next').click();
  await expect(ui.field('list.next.name')).toBeFocused();
  await ui.field('list.next.next.name').fill('third');
  await ui.sends({ list: { name: '', next: { name: '', next: { name: 'third' } } } });
});

test('lists add, reorder and remove; tuples and maps have rows', async ({ form, page }) => {
  const ui = await form(
    object({
      items: { type: 'array', items: object({ sku: STRING }, ['sku']) },
      pair: { type: 'array', prefixItems: [STRING, INTEGER], items: false },
      stock: { type: 'object', additionalProperties: INTEGER },
    }),
  );
  for (const sku of ['a', 'b', 'c']) {
    await ui.button('Add item to items').click();
    await page.keyboard.type(sku);
  }
  await ui.button('Move items.2 up').click();
  await ui.button('Remove items.0').click();
  await ui.button('Add item to pair').click();
  await ui.field('pair.1').fill('4');
  await expect(ui.button('Add item to pair')).toHaveCount(0);
  for (const count of ['1', '2']) {
    await ui.button('Add key to stock').click();
    await page.keyboard.type('nut');
    await page.keyboard.press('Tab');
    await page.keyboard.type(count);
  }
  await expect(ui.main).toContainText('This key is used twice');
  await ui.field('Key 2 of stock').fill('__proto__');
  await ui.expectAccessible();
  await ui.sends('{"items":[{"sku":"c"},{"sku":"b"}],"pair":["",4],"stock":{"nut":1,"__proto__":2}}');
});

test('a union has a picker that keeps what each branch held, at the root too', async ({ form }) => {
  const pet = (kind, more) => object({ kind: { const: kind }, name: STRING, ...more }, ['kind']);
  const ui = await form(
    object({ pet: { oneOf: [pet('cat', { lives: INTEGER }), pet('dog', {})] }, id: { anyOf: [INTEGER, STRING] } }, [
      'pet',
    ]),
    { type: 'object', oneOf: [{ properties: { id: INTEGER } }, { properties: { slug: STRING } }] },
    { allOf: [object({ a: STRING }, ['a']), object({ b: INTEGER })] },
  );
  await ui.field('pet.lives').fill('9');
  await ui.field('pet.name').fill('Rex');
  await ui.field('pet.kind').selectOption('dog');
  await ui.field('id').fill('7');
  await ui.sends({ pet: { kind: 'dog', name: 'Rex' }, id: 7 });
  await ui.field('pet.kind').selectOption('cat');
  await ui.field('Kind of id').selectOption('string');
  await ui.field('id').fill('7');
  await ui.sends({ pet: { kind: 'cat', name: 'Rex', lives: 9 }, id: '7' });

  await ui.select('tool_1');
  await expect(ui.main).toContainText('oneOf');
  await ui.field('id').fill('1');
  await ui.field('Kind of arguments').selectOption('{slug}');
  await ui.field('slug').fill('x');
  await ui.sends({ slug: 'x' });

  await ui.select('tool_2');
  await ui.field('b').fill('2');
  await ui.sends({ a: '', b: 2 });
});

test('conditions bring fields in and make them required', async ({ form }) => {
  const ui = await form({
    ...object({ mode: { enum: ['file', 'web'] }, card: STRING, holder: STRING }),
    dependentRequired: { card: ['holder'] },
    if: object({ mode: { const: 'web' } }, ['mode']),
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    then: object({ url: STRING }, ['url']),
    else: object({ path: STRING }),
  });
  await expect(ui.field('path')).toBeVisible();
  await ui.field('mode').selectOption('web');
  await expect(ui.field('path')).toHaveCount(0);
  await ui.field('card').fill('4');
  await ui.sends({ mode: 'web', card: '4', holder: '', url: '' });
});

test('a form of 700 fields and a list of 5,000 items are whole', async ({ form, page }) => {
  const many = Object.fromEntries(Array.from({ length: 700 }, (_, n) => [`f${n}`, STRING]));
  const ids = Array.from({ length: 5000 }, (_, n) => n);
  const ui = await form(object({ ids: { type: 'array', items: INTEGER, default: ids }, ...many }, ['ids']));
  await ui.field('f299').fill('middle');
  await ui.button('Show more fields').click();
  await ui.field('f699').fill('last');
  await ui.button('Later rows of ids').click();
  await ui.field('ids.50').fill('-1');
  await ui.button('Add item to ids').click();
  await page.keyboard.type('7');
  await ui.sends({ ids: [...ids.with(50, -1), 7], f299: 'middle', f699: 'last' });
});

test('a cycle, a pattern that never ends and a reference to the network leave the form working', async ({
  form,
  page,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const properties = {
    slow: { ...STRING, pattern: '^(a+)+$' },
    loop: ref('Loop'),
    far: { $ref: 'https://schemas.invalid/far.json' },
    never: false,
  };
  const ui = await form(object(properties, [], { $defs: { Loop: { allOf: [ref('Loop')] } } }));
  await expect(ui.main).toContainText('far.json is not in the schema');
  await ui.field('slow').fill(`${'a'.repeat(60)}!`);
  await expect(ui.main).toContainText('took too long');
  await ui.field('slow').fill('b');
  await expect(ui.field('slow')).toHaveAccessibleDescription(/must match/);
  await ui.field('loop').fill('[1]');
  await ui.field('far').fill('2');
  await ui.sends({ slow: 'b', loop: [1], far: 2 });
  expect(requested.filter((url) => url.includes('schemas.invalid'))).toEqual([]);
});

for (const [name, ...args] of [['everything'], ['filesystem', '.'], ['memory']]) {
  test(`every tool of the ${name} server has real controls`, async ({ open }) => {
    const { count, found } = await fieldsWithoutControls(await open(reference(name, ...args)));
    expect(count).toBeGreaterThan(8);
    expect(found).toEqual([]);
  });
}
