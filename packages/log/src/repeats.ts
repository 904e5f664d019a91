import { diffJson, JsonNode } from '@mcp-inspector/json';

/**
 * Whether a result's blocks and its structured content say the same. Servers are told to send both, and Python's SDK
 * wraps a plain value as `{"result": …}` and gives each element of a list a block.
 */
export function repeatsItself(result: JsonNode): boolean {
  const structured = result.get('structuredContent');
  const blocks = result.items('content');
  if (!structured || blocks.length === 0) return false;
  const wrapped = wrappedValue(structured);
  const areSpelled = (values: readonly JsonNode[]): boolean =>
    values.length === blocks.length && values.every((value, at) => spells(blocks[at]?.string('text'), value));
  if (areSpelled([structured])) return true;
  return wrapped !== undefined && (areSpelled([wrapped]) || (wrapped.kind === 'array' && areSpelled(wrapped.children)));
}

/** The value inside Python's `{"result": …}`, or the string that is an object's only member. */
export function wrappedValue(structured: JsonNode): JsonNode | undefined {
  const only = structured.kind === 'object' && structured.children.length === 1 ? structured.children[0] : undefined;
  return only?.key === 'result' || only?.kind === 'string' ? only : undefined;
}

function spells(text: string | undefined, value: JsonNode): boolean {
  if (text === undefined) return false;
  if (text === (value.string() ?? value.text)) return true;
  try {
    return diffJson(JsonNode.parse(text), value).next().done === true;
  } catch {
    return false;
  }
}
