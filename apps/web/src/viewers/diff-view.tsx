import { excerpts, valueChanges } from '@mcp-inspector/changes/values';
import type { JsonChange, JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo } from 'react';

const MOST_CHANGES = 200;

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
    for (const change of valueChanges(before, after)) if (found.push(change) > MOST_CHANGES) break;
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
