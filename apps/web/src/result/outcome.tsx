import type { RunState } from '@mcp-inspector/api';
import type { JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo } from 'react';
import { estimateTokenCount } from 'tokenx';
import { useQuery } from '../proxy/use-query.ts';
import { PostMortemView } from '../server/post-mortem.tsx';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { formatBytes, formatCount, formatDuration } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { Elapsed, STATUS_LOOKS } from '../ui/status.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import type { LoadedReply } from './use-reply.ts';

const SAMPLE_LENGTH = 8000;

const ERROR_MEANINGS: Record<string, string> = {
  '-32700': 'The server could not parse the request.',
  '-32600': 'The server says that this is no valid request.',
  '-32601': 'The server does not have this method.',
  '-32602': "The server refused the request's parameters: check the name and the arguments.",
  '-32603': "The server's own code failed.",
  '-32002': 'The server has no such resource.',
  '-32020': "The server says that the request's headers and body disagree.",
  '-32021': 'The server needs a capability that the client does not advertise. Turn it on in the Server tab.',
  '-32022': 'The server does not speak this revision.',
  '-32042': 'The server needs you to visit a page first. Then run the call again.',
};

/** What a model would read of a result: its text, or else its structured content. Long text is estimated from its start. */
function estimateTokens(result: JsonNode): number {
  const parts = [...result.items('content'), ...result.items('contents'), ...result.items('messages')];
  const sampled = parts.slice(0, 200);
  const texts = sampled.flatMap(
    (part) =>
      part.get('text') ??
      part.get('content', 'text') ??
      part.get('resource', 'text') ??
      part.get('content', 'resource', 'text') ??
      [],
  );
  const structured = result.get('structuredContent');
  const lengthOf = (nodes: JsonNode[]): number => nodes.reduce((sum, { start, end }) => sum + end - start, 0);
  const textLength = (lengthOf(texts) * parts.length) / (sampled.length || 1);
  const [nodes, length] =
    structured && lengthOf([structured]) > textLength ? [[structured], lengthOf([structured])] : [texts, textLength];
  const sample = nodes
    .map(({ document, start, end }) => document.slice(start, Math.min(end, start + SAMPLE_LENGTH)))
    .join('')
    .slice(0, SAMPLE_LENGTH);
  return sample ? Math.round((estimateTokenCount(sample) * length) / sample.length) : 0;
}

export function RunSummary({ run, result }: { run: RunState; result?: JsonNode }): ReactElement {
  const tokens = useMemo(() => result && estimateTokens(result), [result]);
  const { label, tone } = STATUS_LOOKS[run.status];
  const figures = [
    run.durationMs !== undefined && formatDuration(run.durationMs),
    run.size !== undefined && formatBytes(run.size),
    tokens && `~${formatCount(tokens)} tokens`,
  ];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      <span
        className="truncate text-muted text-sm tabular-nums"
        title={tokens ? 'The tokens are an estimate: each model counts its own.' : undefined}
      >
        {run.status === 'pending' ? <Elapsed since={run.time} /> : figures.filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

export function Pending({ run: { progress, task } }: { run: RunState }): ReactElement {
  return (
    <div className="space-y-2 p-3 text-muted text-sm">
      {task && (
        <p>
          Task <span className="font-mono">{task.id}</span>: {[task.status, task.message].filter(Boolean).join(', ')}
        </p>
      )}
      {progress && (
        <progress
          aria-label="Progress"
          className="progress"
          max={progress.total}
          value={progress.total ? progress.progress : undefined}
        />
      )}
      <p>
        {progress
          ? [[progress.progress, progress.total].filter((part) => part !== undefined).join(' of '), progress.message]
              .filter(Boolean)
              .join(' · ')
          : task
            ? ''
            : 'Waiting for the server…'}
      </p>
    </div>
  );
}

/** Says how a run failed, and whose doing that was. */
export function Failure({ run, reply }: { run: RunState; reply: LoadedReply | undefined }): ReactElement | null {
  switch (run.status) {
    case 'tool-error':
      return (
        <Notice tone="error" title="The tool reported an error">
          The server ran the tool and set <code>isError</code>. A model would read only its text.
        </Notice>
      );
    case 'protocol-error':
      return reply?.error ? <ProtocolError error={reply.error} /> : null;
    case 'timeout':
      return (
        <Notice tone="error" title="The server did not answer in time">
          {run.cause} Have the server send progress, or raise the timeout in the Server tab.
        </Notice>
      );
    case 'cancelled':
      return (
        <Notice tone="info" title="Cancelled">
          {run.cause ?? 'The server says that the task was cancelled.'}
        </Notice>
      );
    case 'failed':
      return (
        <Notice tone="error" title="No usable reply came from the server">
          {run.cause}
        </Notice>
      );
    case 'crashed':
      return <Crash run={run} />;
    default:
      return null;
  }
}

function ProtocolError({ error }: { error: JsonNode }): ReactElement {
  const code = error.get('code')?.text ?? '';
  const data = error.get('data');
  const urls = code === '-32042' ? (data?.items('elicitations') ?? []).flatMap((each) => each.string('url') ?? []) : [];
  return (
    <>
      <Notice tone="error" title={`The server answered with protocol error ${code.slice(0, 20)}`}>
        <p className="whitespace-pre-wrap font-mono">{(error.string('message') ?? error.text).slice(0, 20_000)}</p>
        <p>
          {Object.hasOwn(ERROR_MEANINGS, code) ? ERROR_MEANINGS[code] : 'The code is one that the server chose itself.'}
        </p>
        {urls.map((url) => (
          <p key={url}>
            <ExternalLink href={url} />
          </p>
        ))}
      </Notice>
      {data && <JsonTree node={data} caption="data" />}
    </>
  );
}

function Crash({ run: { outcome } }: { run: RunState }): ReactElement | null {
  const { id: session, failure } = useSession();
  // The current failure is in view already, with its buttons.
  const isPast = outcome !== undefined && failure?.seq !== outcome;
  const account = useQuery('session/postMortem', isPast ? { session, seq: outcome } : undefined);
  return account ? <PostMortemView account={account} /> : null;
}
