import type { ChatState } from '@mcp-inspector/api';
import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Button } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { Approval } from './approval.tsx';
import { StepRow } from './step-row.tsx';
import { StepView } from './step-view.tsx';
import { turnSettings } from './turn-settings.ts';

export function StepList({ chat, onShowEarlier }: { chat: ChatState; onShowEarlier(): void }): ReactElement {
  const session = useSession();
  const { steps, earlier, isRunning, streamed, awaiting } = chat;
  const [attempt, error] = useAttempt();
  const last = steps.at(-1)?.step;
  const retry = (): Promise<void> =>
    attempt(() => ask('chat/send', { session: session.id, ...turnSettings(session.id) }));
  return (
    // A reversed column keeps its end in view as it grows, until the user scrolls.
    <Scroll className="flex flex-col-reverse">
      <div className="mb-auto py-1.5">
        {earlier > 0 && (
          <StepRow who="">
            <Button onClick={onShowEarlier}>Show more of the {plural(earlier, 'earlier step')}</Button>
          </StepRow>
        )}
        {steps.map((step) => (
          <Boundary key={step.seq}>
            <StepView {...step} />
          </Boundary>
        ))}
        {isRunning && last === 'request' && (
          <StepRow who="Model">
            <p className={`wrap-anywhere whitespace-pre-wrap ${streamed ? '' : 'animate-pulse text-muted'}`}>
              {streamed || 'Waiting…'}
            </p>
          </StepRow>
        )}
        {awaiting && <Approval key={awaiting.ticket} use={awaiting} />}
        {last === 'failure' && !isRunning && canSend(session) && (
          <StepRow who="">
            <Button icon={RotateCw} onClick={retry}>
              Continue
            </Button>
            {error && <Notice tone="error">{error}</Notice>}
          </StepRow>
        )}
      </div>
    </Scroll>
  );
}
