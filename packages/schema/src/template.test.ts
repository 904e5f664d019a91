import { parse } from '@mcp-inspector/json';
import { expect, test } from 'vitest';
import { expandTemplate, templateProblem, templateSchema } from './template.ts';

const VALUES = parse(
  '{"id":"a/b c!","empty":"","list":["x","y z"],"none":[],"map":{"k":"v"},"n":1.0,"emoji":"😀😀😀","half":"\\ud800","__proto__":"p"}',
);

test.each([
  ['note://{id}{?lang}', 'note://a%2Fb%20c%21'],
  ['note://7{?lang,rev}', 'note://7'],
  ['file:///{+id}', 'file:///a/b%20c!'],
  ['x{#id}', 'x#a/b%20c!'],
  ['x{?empty,none,n}{&id:1}', 'x?empty=&n=1.0&id=a'],
  ['x{;empty,list}', 'x;empty;list=x,y%20z'],
  ['x{/list*}{.n}{?list*,map*}', 'x/x/y%20z.1.0?list=x&list=y%20z&k=v'],
  ['{emoji:1}', '%F0%9F%98%80'],
  ['{half}', '%EF%BF%BD'],
  ['{__proto__}{toString}{constructor}', 'p'],
])('%s expands to %s', (template, uri) => expect(expandTemplate(template, VALUES)).toBe(uri));

test('a variable is required only where leaving it out would leave a hole', () => {
  const string = { type: 'string' };
  expect(templateSchema('x://{a}/{+b}{/c*}{?d,e:3}')).toEqual({
    type: 'object',
    properties: { a: string, b: string, c: { type: 'array', items: string }, d: string, e: string },
    required: ['a', 'b'],
  });
});

test.each([
  ['x://{a', 'is never closed'],
  ['x://a}', 'closes nothing'],
  ['x://{}', "lacks a variable's name"],
  ['x://{user-id}', '"user-id" in {user-id} is no variable'],
  ['x://a b', 'must be written as %20'],
])('%s is no template, and still expands', (template, problem) => {
  expect(templateProblem(template)).toContain(problem);
  expect(expandTemplate(template, { a: '1' })).toMatch(/^x:\/\//);
});
