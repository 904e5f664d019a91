import { diffJson, type JsonChange, JsonNode, type JsonPath } from '@mcp-inspector/json';

const CONTEXT = 60;
const LONGEST_SHOWN = 400;

/** The object or array that a string holds as JSON, if it does. */
export function embeddedJson(node: JsonNode | undefined): JsonNode | undefined {
  const text = node?.string();
  try {
    return text && /^\s*[[{]/.test(text) ? JsonNode.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** As `diffJson`. But servers often send JSON inside a text block, and the change that matters is inside that. */
export function* valueChanges(
  before: JsonNode | undefined,
  after: JsonNode | undefined,
  path: JsonPath = [],
): Generator<JsonChange> {
  for (const change of diffJson(before, after, path)) {
    const [old, fresh] = [embeddedJson(change.before), embeddedJson(change.after)];
    const inner = old && fresh ? valueChanges(old, fresh, change.path) : undefined;
    const first = inner?.next();
    yield first && !first.done ? first.value : change;
    yield* inner ?? [];
  }
}

/** Both texts from just before their first difference. */
export function excerpts({ before, after }: JsonChange): (string | undefined)[] {
  const [old, fresh] = [before?.text, after?.text];
  let same = 0;
  while (old && fresh && same < old.length && old.charCodeAt(same) === fresh.charCodeAt(same)) same++;
  const from = Math.max(0, same - CONTEXT);
  return [old, fresh].map(
    (text) =>
      text &&
      `${from > 0 ? '…' : ''}${text.slice(from, from + LONGEST_SHOWN)}${text.length > from + LONGEST_SHOWN ? '…' : ''}`,
  );
}
