import { diffJson, type JsonChange, JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo } from 'react';

const MOST_CHANGES = 200;
const CONTEXT = 60;
const LONGEST_SHOWN = 400;

/** Servers often send JSON inside a text block, and the change that matters is inside that. */
function* changesWithin(
  before: JsonNode | undefined,
  after: JsonNode | undefined,
  path: JsonChange['path'] = [],
): Generator<JsonChange> {
  for (const change of diffJson(before, after, path)) {
    const [old, fresh] = [embeddedJson(change.before), embeddedJson(change.after)];
    const inner = old && fresh ? changesWithin(old, fresh, change.path) : undefined;
    const first = inner?.next();
    yield first && !first.done ? first.value : change;
    yield* inner ?? [];
  }
}

function embeddedJson(node: JsonNode | undefined): JsonNode | undefined {
  const text = node?.string();
  try {
    return text && /^\s*[[{]/.test(text) ? JsonNode.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Both texts from just before their first difference. */
function excerpts({ before, after }: JsonChange): (string | undefined)[] {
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

/** Where two values differ. */
export function DiffView({
  before,
  after,
}: {
  before: JsonNode | undefined;
  after: JsonNode | undefined;
}): ReactElement {
  const changes = useMemo(() => {
    const found: JsonChange[] = [];
    for (const change of changesWithin(before, after)) if (found.push(change) > MOST_CHANGES) break;
    return found;
  }, [before, after]);
  if (changes.length === 0) return <p className="px-3 pb-2 text-muted text-sm">No difference.</p>;
  return (
    <ul className="wrap-anywhere space-y-1.5 px-3 pb-2 font-mono text-sm">
      {changes.slice(0, MOST_CHANGES).map((change) => {
        const [old, fresh] = excerpts(change);
        return (
          <li key={JSON.stringify(change.path)}>
            <div className="text-muted">{change.path.join('.') || '(the whole value)'}</div>
            {old && <del className="block bg-hover px-1.5 text-muted no-underline">− {old}</del>}
            {fresh && <ins className="block bg-success-soft px-1.5 no-underline">+ {fresh}</ins>}
          </li>
        );
      })}
      {changes.length > MOST_CHANGES && (
        <li className="font-sans text-muted">These are the first {MOST_CHANGES} differences. There are more.</li>
      )}
    </ul>
  );
}
