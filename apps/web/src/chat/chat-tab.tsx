import { type ReactElement, useState } from 'react';
import { useQuery } from '../proxy/use-query.ts';
import { canSend, useSession } from '../state/session.ts';
import { Empty } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { ChatSettings } from './chat-settings.tsx';
import { MessageBox } from './message-box.tsx';
import { StepList } from './step-list.tsx';

const STEPS_SHOWN = 60;

/** A model using the server, with every step in view. */
export default function ChatTab(): ReactElement | null {
  const session = useSession();
  const [limit, setLimit] = useState(STEPS_SHOWN);
  const chat = useQuery('chat/state', { session: session.id, limit }, { keep: true });
  const models = useQuery('models/state', { session: session.id });
  if (!chat || !models) return null;
  const isReady = models.providers.some(
    ({ provider, isUsable }) => isUsable && models.model?.startsWith(`${provider}/`),
  );
  const conversation = (
    <section aria-label="Conversation" className="flex min-h-0 flex-1 flex-col">
      {chat.steps.length > 0 ? (
        <StepList chat={chat} onShowEarlier={() => setLimit(limit + STEPS_SHOWN)} />
      ) : (
        <Empty>{!canSend(session) ? 'This log has no conversation.' : isReady ? <Welcome /> : <HowToStart />}</Empty>
      )}
      {canSend(session) && <MessageBox chat={chat} isReady={isReady} />}
    </section>
  );
  if (!canSend(session)) return conversation;
  const settings = <ChatSettings models={models} alwaysAllowed={chat.alwaysAllowed} />;
  return (
    <Split name="chat settings and conversation" direction="row" initial={26} first={settings} second={conversation} />
  );
}

const Welcome = (): ReactElement => (
  <p>
    Ask something that needs the server, and see which tools the model picks and how it fills them in. No tool runs
    until you approve it.
  </p>
);

const HowToStart = (): ReactElement => (
  <>
    <p className="font-medium text-ink">Choose a model to watch it use this server</p>
    <p>
      Pick a provider on the left, give its key, and name a model. For Ollama or llama.cpp, pick OpenAI and give the
      local address, such as <code className="whitespace-nowrap">http://localhost:11434/v1</code>.
    </p>
    <p>
      Or set <code>ANTHROPIC_API_KEY</code> or <code>OPENAI_API_KEY</code>, and start with{' '}
      <code className="whitespace-nowrap">--model anthropic/NAME</code>.
    </p>
  </>
);
