import type { RunState } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { RunApp } from '../apps/run-app.tsx';
import { FindingList } from '../log/findings.tsx';
import { useQuery } from '../proxy/use-query.ts';
import { useSession } from '../state/session.ts';
import { Boundary } from '../ui/boundary.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Content } from './content.tsx';
import { Failure, Pending } from './outcome.tsx';
import type { LoadedReply } from './use-reply.ts';

export const QuestionView = lazy(() => import('./question.tsx'));
const CallStderr = lazy(() => import('./call-stderr.tsx'));

/** A crash has its stderr in the post-mortem. */
const STDERR_EXPLAINS: RunState['status'][] = ['tool-error', 'protocol-error', 'timeout', 'failed'];

interface RunViewProps {
  run: RunState;
  reply: LoadedReply | undefined;
  /** Shows nothing, but keeps the run's app alive. */
  hidden?: boolean;
}

/** A run as it stands: its questions and progress, then its failure, its findings, its app and its result. */
export function RunView({ run, reply, hidden }: RunViewProps): ReactElement {
  const { id: session, questions } = useSession();
  const findings = useQuery('findings/about', run.outcome === undefined ? undefined : { session, seq: run.outcome });
  const asked = questions.filter((question) => question.run === run.seq);
  const hasResult = run.status === 'ok' || run.status === 'tool-error';
  const account = (
    <Boundary>
      {asked.map((question) => (
        <QuestionView key={question.id} question={question} />
      ))}
      {run.status === 'pending' && asked.length === 0 && <Pending run={run} />}
      <Failure run={run} reply={reply} />
      {run.size !== undefined && (
        <FindingList
          findings={findings?.filter(({ severity, rule }) => severity !== 'info' || rule === 'output-schema')}
        />
      )}
    </Boundary>
  );
  const result = (
    <Boundary>
      {hasResult &&
        (reply?.result ? (
          <Content result={reply.result} />
        ) : (
          <p className="p-3 text-muted text-sm">Reading the result…</p>
        ))}
      {STDERR_EXPLAINS.includes(run.status) && <CallStderr run={run.seq} />}
    </Boundary>
  );
  return (
    <>
      {!hidden && account}
      <RunApp run={run} reply={reply} hidden={hidden} />
      {!hidden && result}
    </>
  );
}
