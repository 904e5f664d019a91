import { type JsonNode, MAX_DEPTH } from './node.ts';
import type { JsonPath } from './value.ts';

/** One difference. An added value has no `before`, and a removed one no `after`. */
export interface JsonChange {
  path: JsonPath;
  before?: JsonNode;
  after?: JsonNode;
}

/** The differences between two values, in document order. Key order and white space are none; `1` and `1.0` is one. */
export function* diffJson(
  before: JsonNode | undefined,
  after: JsonNode | undefined,
  path: JsonPath = [],
): Generator<JsonChange> {
  if (before?.text === after?.text) return;
  if (!before || !after || before.kind !== after.kind || path.length >= MAX_DEPTH) {
    yield { path, before, after };
  } else if (before.kind === 'object') {
    const [old, fresh] = [membersByKey(before), membersByKey(after)];
    for (const key of new Set([...old.keys(), ...fresh.keys()])) {
      yield* diffJson(old.get(key), fresh.get(key), [...path, key]);
    }
  } else if (before.kind === 'array') {
    yield* diffElements(before.children, after.children, path);
  } else if (before.kind !== 'string' || before.string() !== after.string()) {
    yield { path, before, after };
  }
}

function membersByKey(node: JsonNode): Map<string, JsonNode> {
  return new Map(node.children.map((member) => [String(member.key), member]));
}

/** Matching the common tail first makes one inserted or removed element one change. */
function* diffElements(before: readonly JsonNode[], after: readonly JsonNode[], path: JsonPath): Generator<JsonChange> {
  const longestTail = before.length === after.length ? 0 : Math.min(before.length, after.length);
  let tail = 0;
  while (tail < longestTail && diffJson(before.at(-1 - tail), after.at(-1 - tail), [...path, 0]).next().done) tail++;
  const upToTail = (elements: readonly JsonNode[], index: number): JsonNode | undefined =>
    index < elements.length - tail ? elements[index] : undefined;
  for (let index = 0; index < Math.max(before.length, after.length) - tail; index++) {
    yield* diffJson(upToTail(before, index), upToTail(after, index), [...path, index]);
  }
}
