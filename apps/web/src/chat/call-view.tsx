import type { Steps } from '@mcp-inspector/chat/steps';
import { FormInput } from 'lucide-react';
import { type ReactElement, useLayoutEffect } from 'react';
import { openInForm } from '../catalog/open-in-form.ts';
import { useQuery } from '../proxy/use-query.ts';
import { RunSummary } from '../result/outcome.tsx';
import { runInView } from '../result/result-pane.tsx';
import { RunView } from '../result/run-view.tsx';
import { useReply } from '../result/use-reply.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { StepRow } from './step-row.tsx';

/** The MCP call that a tool use led to, in the ordinary result view. */
export function CallView({ call }: { call: Steps['call'] }): ReactElement | null {
  const session = useSession();
  const run = useQuery('runs/get', { session: session.id, run: call.run });
  const reply = useReply(run);
  const [attempt, error] = useAttempt();
  const isPending = run?.status === 'pending';
  useLayoutEffect(() => {
    if (!isPending) return;
    runInView.set(call.run);
    return () => runInView.set(undefined);
  }, [isPending, call.run]);
  if (!run) return null;
  const open = (): Promise<void> =>
    openInForm(session, { seq: run.seq, method: run.method, item: run.subject, isTemplate: false });
  return (
    <StepRow who="Tool" className="[&>span]:pt-1.5">
      <section aria-label={`Call of ${run.subject}`} className="overflow-clip rounded border">
        <div className="flex h-8 items-center gap-2 border-b bg-panel pr-1 pl-3">
          <span className="truncate font-mono font-semibold text-sm">{run.subject}</span>
          <RunSummary run={run} result={reply?.result} />
          <span className="flex-1" />
          <Button look="quiet" icon={FormInput} onClick={() => attempt(open)}>
            Open in its form
          </Button>
        </div>
        {call.edited !== undefined && (
          <Notice tone="info">
            You changed the arguments to <code>{call.edited.slice(0, 2000)}</code>
          </Notice>
        )}
        {error && <Notice tone="error">{error}</Notice>}
        <div tabIndex={0} className={isPending ? '' : 'max-h-[70cqh] overflow-auto'}>
          <RunView run={run} reply={reply} />
        </div>
      </section>
    </StepRow>
  );
}
