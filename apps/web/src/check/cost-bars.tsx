import { type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { goToItem } from '../state/catalog.ts';
import { useSession } from '../state/session.ts';
import { useAsync } from '../state/use-async.ts';
import { Heading } from '../ui/facts.tsx';
import { formatCount, plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';

const STEP = 50;

/** What each tool adds to every prompt. */
export function CostBars(): ReactElement | null {
  const { id: session, lists } = useSession();
  const { value: costs, error } = useAsync(() => ask('check/costs', { session }), [session, lists.tools?.seq], {
    keep: true,
  });
  const [shown, setShown] = useState(STEP);
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!costs?.[0]) return null;
  const most = costs[0].tokens;
  const total = costs.reduce((sum, { tokens }) => sum + tokens, 0);
  return (
    <section className="space-y-1.5 p-3 text-sm">
      <Heading>Cost</Heading>
      <p>An estimated {plural(total, 'token')} in every prompt.</p>
      <table aria-label="Estimated tokens of each tool" className="w-full table-fixed">
        <tbody>
          {costs.slice(0, shown).map(({ name, tokens, schemaTokens }, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat
            <tr key={position} className="h-6">
              <th scope="row" className="w-[48%] pr-2 text-left font-mono font-normal">
                <button
                  type="button"
                  title={name}
                  className="block max-w-full cursor-pointer truncate hover:underline"
                  onClick={() => goToItem(session, 'tools', name)}
                >
                  {name || '(no name)'}
                </button>
              </th>
              <td
                title={`Name and description ${formatCount(tokens - schemaTokens)}, input schema ${formatCount(schemaTokens)}`}
              >
                <div className="flex h-2 bg-accent/35" style={{ width: `${(100 * tokens) / most}%` }}>
                  <div className="bg-accent" style={{ width: `${(100 * (tokens - schemaTokens)) / tokens}%` }} />
                </div>
              </td>
              <td className="w-12 text-right text-muted tabular-nums">{formatCount(tokens)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {costs.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + STEP)}>
          {formatCount(costs.length - shown)} more
        </button>
      )}
      <p className="flex items-center gap-1.5 text-muted text-xs">
        <span className="size-2 bg-accent" /> description <span className="ml-2 size-2 bg-accent/35" /> input schema
      </p>
    </section>
  );
}
