import type { ChatState } from '@mcp-inspector/api';
import { type Draft, initialDraft } from '@mcp-inspector/schema';
import { MessageSquarePlus, Square } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { callOfDraft, schemaOf } from '../catalog/item-call.ts';
import { ask } from '../proxy/link.ts';
import { useAction } from '../shell/actions.ts';
import { useItems } from '../state/catalog.ts';
import { readDraft, useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { AttachButton, Attachment } from './attachments.tsx';
import { turnSettings } from './turn-settings.ts';

const MESSAGE_DRAFT = 'chat message';

export function MessageBox({
  chat: { isRunning, steps },
  isReady,
}: {
  chat: ChatState;
  isReady: boolean;
}): ReactElement {
  const { id: session } = useSession();
  const [typed = '', setTyped] = useDraft<string>(MESSAGE_DRAFT);
  const [attachedIds = [], setAttachedIds] = useDraft<string[]>('chat attachments');
  const attachable = useItems(['prompts', 'templates', 'resources']) ?? [];
  const attached = attachedIds.flatMap((id) => attachable.find((item) => item.id === id) ?? []);
  const [attempt, error] = useAttempt();
  const maySend = isReady && !isRunning && (typed.trim() !== '' || attached.length > 0);

  const send = (): Promise<void> =>
    attempt(async () => {
      const text = readDraft<string>(session, MESSAGE_DRAFT) ?? '';
      const attachments = attached.map((item) => {
        const schema = schemaOf(item);
        return callOfDraft(item, schema, readDraft<Draft>(session, item.id) ?? initialDraft(schema));
      });
      await ask('chat/send', { session, ...turnSettings(session), message: { text, attachments } });
      if (readDraft(session, MESSAGE_DRAFT) === text) setTyped(undefined);
      setAttachedIds(undefined);
    });
  const stop = (): Promise<void> => attempt(() => ask('chat/stop', { session }));
  useAction('run', maySend && send);
  useAction('cancel', isRunning && stop);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (maySend) void send();
  }

  return (
    <div className="flex max-h-[70%] shrink-0 flex-col border-t">
      <div className="divide-y overflow-auto not-empty:border-b">
        {attached.map((item) => (
          <Attachment
            key={item.id}
            item={item}
            onRemove={() => setAttachedIds(attachedIds.filter((id) => id !== item.id))}
          />
        ))}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <div className="flex shrink-0 items-end gap-1.5 px-1.5 py-2">
        <span className="flex pb-0.5">
          <IconButton
            icon={MessageSquarePlus}
            label="New conversation"
            disabled={steps.length === 0}
            onClick={() => attempt(() => ask('chat/reset', { session }))}
          />
          <AttachButton items={attachable} onPick={({ id }) => setAttachedIds([...new Set([...attachedIds, id])])} />
        </span>
        <textarea
          aria-label="Message"
          className="control field-sizing-content max-h-40 flex-1 resize-none"
          placeholder="Ask the model. Shift+Enter starts a new line."
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
        {isRunning && (
          <Button icon={Square} onClick={stop}>
            Stop
          </Button>
        )}
        <Button look="primary" className="mr-1.5" disabled={!maySend} onClick={send}>
          Send
        </Button>
      </div>
    </div>
  );
}
