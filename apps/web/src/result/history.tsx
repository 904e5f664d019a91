import type { RunState } from '@mcp-inspector/api';
import { JsonNode } from '@mcp-inspector/json';
import type { RunMethod } from '@mcp-inspector/log';
import { type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { useAsync } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Heading } from '../ui/facts.tsx';
import { formatCount, formatTime } from '../ui/format.ts';
import { DiffView } from '../viewers/diff-view.tsx';
import { RunSummary } from './outcome.tsx';
import { useReply } from './use-reply.ts';

const PAGE = 50;

interface HistoryProps {
  method: RunMethod;
  item: string;
  onShow(run: number): void;
  /** Absent where there is no form. */
  onRestore?(run: number): void;
}

/** An item's earlier runs. Any can be shown or put back in the form, and any two compared. */
export function History({ method, item, onShow, onRestore }: HistoryProps): ReactElement {
  const { id: session } = useSession();
  const [limit, setLimit] = useState(PAGE);
  const { runs = [], count = 0 } = useQuery('runs/list', { session, method, item, limit }, { keep: true }) ?? {};
  const [ticked, setTicked] = useState<number[]>([]);
  const [newer, older] = runs.filter(({ seq }) => ticked.includes(seq));
  const tick = (seq: number): void =>
    setTicked(ticked.includes(seq) ? ticked.filter((other) => other !== seq) : [...ticked.slice(-1), seq]);
  return (
    <>
      {newer && older ? (
        <div className="border-b">
          <Comparison older={older} newer={newer} withArguments />
        </div>
      ) : (
        count > 1 && <p className="px-3 pt-2 text-muted text-xs">Tick two to compare them.</p>
      )}
      <ul className="py-1">
        {runs.map((run, position) => (
          <li key={run.seq} className="flex h-7 items-center gap-2 pr-1.5 pl-3 text-sm hover:bg-hover">
            <input
              type="checkbox"
              aria-label={`Compare number ${count - position}`}
              checked={ticked.includes(run.seq)}
              onChange={() => tick(run.seq)}
            />
            <span className="font-mono text-muted">{formatTime(run.time).slice(0, 8)}</span>
            <RunSummary run={run} />
            <span className="min-w-0 flex-1 truncate font-mono">{run.preview}</span>
            <Button look="quiet" onClick={() => onShow(run.seq)}>
              Show
            </Button>
            {onRestore && (
              <Button look="quiet" title="Put its arguments back in the form" onClick={() => onRestore(run.seq)}>
                Restore
              </Button>
            )}
          </li>
        ))}
      </ul>
      {count > runs.length && runs.length >= limit && (
        <Button className="m-3" onClick={() => setLimit(limit * 4)}>
          Show more of the {formatCount(count)}
        </Button>
      )}
    </>
  );
}

/** How one run's outcome differs from an earlier one's. */
export function Comparison({
  older,
  newer,
  withArguments,
}: {
  older: RunState;
  newer: RunState;
  withArguments?: boolean;
}): ReactElement {
  const { id: session } = useSession();
  const [before, after] = [useReply(older), useReply(newer)];
  const argumentsOf = async (run: number): Promise<JsonNode> => {
    const call = await ask('runs/request', { session, run });
    return JsonNode.parse(call.arguments ?? JSON.stringify(call.subject));
  };
  const { value: sent } = useAsync(
    () => (withArguments ? Promise.all([older.seq, newer.seq].map(argumentsOf)) : undefined),
    [session, older.seq, newer.seq],
  );
  const isLoading = (older.size !== undefined && !before) || (newer.size !== undefined && !after);
  const heading = (text: string): ReactElement => (
    <div className="px-3 pt-2 pb-1">
      <Heading>{text}</Heading>
    </div>
  );
  return (
    <>
      {sent && heading('Arguments')}
      {sent && <DiffView before={sent[0]} after={sent[1]} />}
      {heading(withArguments ? 'Result' : 'Changed since the run before the restart')}
      {!isLoading && <DiffView before={before?.result ?? before?.error} after={after?.result ?? after?.error} />}
    </>
  );
}
