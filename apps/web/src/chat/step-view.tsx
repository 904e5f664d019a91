import type { StepRef } from '@mcp-inspector/chat';
import { isCutShort, type ReplyBlock, type Steps } from '@mcp-inspector/chat/steps';
import { memo, type ReactElement, type ReactNode } from 'react';
import { showInLog } from '../log/log-state.ts';
import { ask } from '../proxy/link.ts';
import { useSession } from '../state/session.ts';
import { useAsync } from '../state/use-async.ts';
import { Badge } from '../ui/badge.tsx';
import { formatCount, formatDuration } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { CallView } from './call-view.tsx';
import { StepRow } from './step-row.tsx';

const Markdown = lazy(
  () => import('../viewers/markdown.tsx'),
  ({ text }) => <Words text={text} />,
);

const LONGEST_SHOWN = 32_000;

const VIEWS: { [Step in keyof Steps]?: (props: { step: Steps[Step]; seq: number }) => ReactNode } = {
  message: ({ step: { typed, sources } }) => (
    <StepRow who="You" className="my-1 bg-panel py-2">
      {sources.length > 0 && <p className="wrap-anywhere font-mono text-muted text-sm">with {sources.join(', ')}</p>}
      <Words text={typed} />
    </StepRow>
  ),
  reply: ({ step, seq }) => <Reply reply={step} seq={seq} />,
  call: ({ step }) => <CallView call={step} />,
  refusal: ({ step: { name, text } }) => (
    <StepRow who="Tool">
      <p className="wrap-anywhere text-muted text-sm leading-5">
        <span className="font-mono text-ink">{name}</span> <Badge>not run</Badge> {text}
      </p>
    </StepRow>
  ),
  failure: ({ step: { message, partial, stopped } }) => (
    <StepRow who="Model">
      <Words text={partial} />
      <Notice tone={stopped ? 'info' : 'error'} className="rounded">
        <p className="whitespace-pre-wrap">{message}</p>
      </Notice>
    </StepRow>
  ),
};

/** A step never changes, so it is read once. A request may be large, and is left in the log. */
export const StepView = memo(function StepView({ seq, step, summary }: StepRef): ReactNode {
  const { id: session } = useSession();
  const View = VIEWS[step] as ((props: { step: unknown; seq: number }) => ReactNode) | undefined;
  const { value } = useAsync(
    () => View && ask('log/text', { session, seq }).then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
    [session, seq],
  );
  if (View) return value && <View step={value} seq={seq} />;
  return (
    <StepRow who="" className="py-0!">
      <EntryLink seq={seq}>→ {summary}</EntryLink>
    </StepRow>
  );
});

function EntryLink({ seq, children }: { seq: number; children: ReactNode }): ReactElement {
  const { id: session } = useSession();
  return (
    <button
      type="button"
      title="Show all of it in the log"
      className="block min-h-6 max-w-full cursor-pointer truncate text-muted text-xs hover:text-accent hover:underline"
      onClick={() => showInLog(session, seq)}
    >
      {children}
    </button>
  );
}

const Words = ({ text }: { text: string }): ReactNode =>
  text && (
    <p className="wrap-anywhere whitespace-pre-wrap">
      {text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (the log has the rest)` : text}
    </p>
  );

function Reply({ reply, seq }: { reply: Steps['reply']; seq: number }): ReactElement {
  const { content, usage, durationMs, stopReason } = reply;
  const tokens =
    usage.input !== undefined && `${formatCount(usage.input)} tokens in, ${formatCount(usage.output ?? 0)} out`;
  return (
    <StepRow who="Model" className="pb-0!">
      {content.map((block, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a reply never changes
        <Block key={position} block={block} />
      ))}
      {content.length === 0 && <p className="text-muted">The reply is empty.</p>}
      {isCutShort(reply) && (
        <Notice tone="warning" className="rounded">
          The reply was cut off at the limit of tokens.
        </Notice>
      )}
      <EntryLink seq={seq}>← {[tokens, formatDuration(durationMs), stopReason].filter(Boolean).join(' · ')}</EntryLink>
    </StepRow>
  );
}

function Block({ block }: { block: ReplyBlock }): ReactNode {
  if (block.type === 'tool_use') {
    return (
      <p className="wrap-anywhere line-clamp-3 font-mono text-sm leading-5">
        <span className="font-sans text-muted">asks for</span> <strong>{block.name}</strong>{' '}
        {block.arguments.slice(0, 2000)}
      </p>
    );
  }
  const plain = <Words text={block.text} />;
  if (block.type === 'text') return block.text.length > LONGEST_SHOWN ? plain : <Markdown text={block.text} />;
  return (
    block.text && (
      <details className="text-muted text-sm leading-5">
        <summary className="cursor-pointer">Reasoning</summary>
        {plain}
      </details>
    )
  );
}
