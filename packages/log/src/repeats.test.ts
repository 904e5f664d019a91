import { JsonNode } from '@mcp-inspector/json';
import { expect, test } from 'vitest';
import { repeatsItself } from './repeats.ts';

test.each([
  [['{ "b": 2, "a": 1 }'], { a: 1, b: 2 }, true],
  [['Oslo'], { result: 'Oslo' }, true],
  [['a file'], { content: 'a file' }, true],
  [['7'], { celsius: 7 }, false],
  [['7'], { result: 7 }, true],
  [['Oslo', '{"n": 1}'], { result: ['Oslo', { n: 1 }] }, true],
  [['Oslo'], { result: ['Oslo', 'Lima'] }, false],
  [['{"a":1.0}'], { a: 1 }, false],
  [['{"a":1}', 'and more'], { a: 1 }, false],
  [['Oslo'], { result: 'Oslo', more: 1 }, false],
  [[], { result: [] }, false],
])('%j beside %j repeats it: %s', (texts, structuredContent, expected) => {
  const content = texts.map((text) => ({ type: 'text', text }));
  expect(repeatsItself(JsonNode.parse(JSON.stringify({ content, structuredContent })))).toBe(expected);
});
