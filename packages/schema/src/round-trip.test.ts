import { JsonNode, numberFrom, parse, stringify } from '@mcp-inspector/json';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftFromText, formOf, readDraft } from './draft.ts';
import { backInControls, editDraft, jsonText } from './edits.ts';
import { example } from './example.ts';
import { validate } from './validation/validate.ts';

const RUNS = { seed: 20260728, numRuns: 400 };

const key = fc.oneof(fc.constantFrom('a', 'b', '', '0', 'a.b', '__proto__', 'toString', '$ref', '名'), fc.string());
const text = fc.oneof(fc.constantFrom('', 'null', '1', ' ', 'a\nb', '\ud800'), fc.string({ unit: 'grapheme' }));
const integer = fc.oneof(fc.integer(), fc.bigInt()).map((whole) => numberFrom(String(whole)));
const number = fc.oneof(integer, fc.constantFrom('1.0', '-0', '1e3', '0.10', '1E-400').map(numberFrom));
const entriesOf = (value) => fc.uniqueArray(fc.tuple(key, value), { selector: ([name]) => name, maxLength: 4 });
const anyValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, '\r\n'),
    text,
    number,
    fc.array(tie('value'), { maxLength: 3 }),
    tie('object'),
  ),
  object: entriesOf(tie('value')).map(Object.fromEntries),
}));

/** A schema comes with the generator of the values that fit it. */
const typed = (schema, values) => ({ schema, values });

function objectOf(members) {
  const schema = {
    type: 'object',
    properties: Object.fromEntries(members.map(([name, [member]]) => [name, member.schema])),
    required: members.filter(([, [, isRequired]]) => isRequired).map(([name]) => name),
  };
  const entries = members.map(([name, [{ values }, isRequired]]) =>
    fc.tuple(fc.constant(name), isRequired ? values : fc.option(values, { nil: undefined, freq: 2 })),
  );
  return typed(schema, fc.tuple(...entries).map(Object.fromEntries));
}

const unionOf = (keyword, branches) =>
  typed({ [keyword]: branches.map(({ schema }) => schema) }, fc.oneof(...branches.map(({ values }) => values)));
const tagged = (members, tag) => objectOf([['#tag', [typed({ const: tag }, fc.constant(tag)), true]], ...members]);

const $defs = { Chain: { type: 'object', properties: { next: { $ref: '#/$defs/Chain' } } } };
const SCALARS = [
  typed({ type: 'string' }, text),
  typed({ type: 'string', default: 'preset' }, text),
  typed({ type: 'integer' }, integer),
  typed({ type: 'number', default: 5 }, number),
  typed({ type: ['boolean', 'null'] }, fc.constantFrom(true, false, null)),
  typed({ type: 'null' }, fc.constant(null)),
  typed({ enum: ['1', 1, '', null, [1]] }, fc.constantFrom('1', 1, '', null, [1])),
  typed({ $ref: '#/$defs/Chain' }, fc.constantFrom({}, { next: { next: {} } })),
];

const { root } = fc.letrec((tie) => ({
  members: entriesOf(fc.tuple(tie('any'), fc.boolean())),
  root: fc.oneof(
    tie('members').map(objectOf),
    fc.tuple(tie('members'), tie('members')).map((branches) => unionOf('oneOf', branches.map(tagged))),
  ),
  any: fc.oneof(
    { maxDepth: 3, depthIdentifier: 'schema' },
    fc.constantFrom(...SCALARS),
    tie('root'),
    tie('any').map(({ schema, values }) => typed({ type: 'array', items: schema }, fc.array(values, { maxLength: 3 }))),
    tie('any').map(({ schema, values }) =>
      typed({ type: 'object', additionalProperties: schema }, entriesOf(values).map(Object.fromEntries)),
    ),
    tie('any').map(({ schema, values }) => typed({ allOf: [schema], description: 'Wrapped.' }, values)),
    fc
      .tuple(tie('any'), tie('any'))
      .map(([a, b]) => typed({ type: 'array', prefixItems: [a.schema, b.schema] }, fc.tuple(a.values, b.values))),
    fc.tuple(tie('any'), tie('any')).map((branches) => unionOf('anyOf', branches)),
  ),
}));

const cases = (valuesOf) =>
  root.chain((made) =>
    fc.tuple(fc.constant(parse(stringify({ ...made.schema, $defs }))), valuesOf(made).map(stringify)),
  );
const fitting = cases(({ values }) => values);
const unrelated = cases(() => anyValue.object);

/** The form puts keys in the schema's order. */
function sorted(node) {
  if (!node.isContainer) return node.text;
  const parts = node.children.map((child) => [node.kind === 'object' ? child.key : '', sorted(child)]);
  return { [node.kind]: parts.toSorted(([a], [b]) => Number(a > b) - Number(a < b)) };
}

function expectSends(schema, draft, json) {
  const read = readDraft(schema, JSON.parse(JSON.stringify(draft)));
  expect(read).toMatchObject({ ok: true });
  expect(sorted(JsonNode.parse(read.text))).toEqual(sorted(JsonNode.parse(json)));
}

const fieldsOf = (field) => [field, ...field.children.flatMap(fieldsOf)];

test.each([
  ['fits the schema', fitting],
  ['has nothing to do with the schema', unrelated],
])('value → form → stored draft → value is the identity for a value that %s', (_, pairs) => {
  fc.assert(
    fc.property(pairs, ([schema, json]) => expectSends(schema, draftFromText(schema, json), json)),
    RUNS,
  );
});

test('turning any field into JSON text, and back, changes nothing', () => {
  fc.assert(
    fc.property(fc.oneof(fitting, unrelated), fc.nat(), ([schema, json], pick) => {
      const draft = draftFromText(schema, json);
      const fields = fieldsOf(formOf(schema, draft));
      const { address } = fields[pick % fields.length];
      const asText = editDraft(schema, draft, address, (field) => ({ kind: 'json', text: jsonText(field) }));
      expectSends(schema, asText, json);
      expectSends(
        schema,
        editDraft(schema, asText, address, (field) => backInControls(field) ?? field.node),
        json,
      );
    }),
    RUNS,
  );
});

test('the example fits the schema', () => {
  fc.assert(
    fc.property(fitting, ([schema]) => void expect(validate(schema, example(schema))).toEqual([])),
    RUNS,
  );
});
