import { expect, test } from '../support/form-test.ts';

const suggestions = (page) => page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');

test("a prompt's argument is completed with the other arguments as context", async ({ form, page }) => {
  const ui = await form({});
  await ui.select('trip', 'Prompts');
  await ui.field('country').fill('FR');
  await ui.field('city').fill('P');
  await expect(suggestions(page)).toHaveText(['Paris', 'Pau']);
  expect(ui.received('completion/complete').at(-1).value()).toMatchObject({
    ref: { type: 'ref/prompt', name: 'trip' },
    argument: { name: 'city', value: 'P' },
    context: { arguments: { country: 'FR' } },
  });
  await ui.expectAccessible();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect((await ui.sentBy(ui.run, 'prompts/get')).get('arguments').text).toBe('{"country":"FR","city":"Pau"}');

  await ui.field('city').fill('two\nlines');
  expect((await ui.sentBy(ui.run, 'prompts/get')).string('arguments', 'city')).toBe('two\nlines');
});

test("a template's variables are encoded, left out while unset, and completed", async ({ form, page }) => {
  const ui = await form({});
  const read = async () => (await ui.sentBy(ui.run, 'resources/read')).string('uri');
  await ui.select('note', 'Resources');
  await ui.field('id').fill('a/b c!');
  expect(await read()).toBe('note://a%2Fb%20c%21');
  await ui.field('lang').fill('nb');
  expect(await read()).toBe('note://a%2Fb%20c%21?lang=nb');
  await ui.select('seventh', 'Resources');
  expect(await read()).toBe('note://7');

  await ui.select('tour', 'Resources');
  await ui.field('country').fill('FR');
  for (const city of ['Lyon', 'Pau']) {
    await ui.button('Add item to city').click();
    await suggestions(page).filter({ hasText: city }).click();
  }
  expect(await read()).toBe('tour://FR/Lyon/Pau');
  expect(ui.received('completion/complete').at(-1).string('ref', 'uri')).toBe('tour://{country}{/city*}');
});
