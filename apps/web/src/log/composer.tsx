import { formatJson } from '@mcp-inspector/json';
import { LISTS, RUN_METHODS } from '@mcp-inspector/log';
import { ChevronDown, X } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { JsonEditor } from '../form/json-editor.tsx';
import { ask } from '../proxy/link.ts';
import { readDraft, useDraft } from '../state/drafts.ts';
import { useJson } from '../state/json.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Scroll } from '../ui/facts.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { Notice } from '../ui/notice.tsx';
import { COMPOSER_DRAFT } from './entry-actions.tsx';
import { logSide } from './log-state.ts';

const METHODS = [
  ...RUN_METHODS,
  ...Object.values(LISTS).map(({ method }) => method),
  'completion/complete',
  'tasks/get',
  'tasks/list',
  'server/discover',
  'ping',
];

/** Sends any text, valid or not, so that every method of every extension can be tried. */
export default function Composer(): ReactElement {
  const { id: session, transport } = useSession();
  const [text = '', setText] = useDraft<string>(COMPOSER_DRAFT);
  const [attempt, error] = useAttempt();
  const { error: syntaxError } = useJson(text);
  const isLineFramed = transport === 'stdio' || transport === 'socket';
  const send = (): Promise<void> =>
    attempt(() => ask('raw/send', { session, text: readDraft<string>(session, COMPOSER_DRAFT) ?? '' }));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void send();
  }

  const remark = syntaxError
    ? `Not JSON, and sent as it is. ${syntaxError}.`
    : isLineFramed && text.trim().includes('\n') && 'Sent on one line.';
  return (
    <section aria-label="Composer" className="flex min-h-0 flex-1 flex-col" onKeyDown={onKeyDown}>
      <div className="flex h-[33px] shrink-0 items-center gap-2 border-b pr-1.5 pl-1.5">
        <Menu
          face={
            <>
              Start from a method <ChevronDown size={12} aria-hidden />
            </>
          }
        >
          {METHODS.map((method) => (
            <MenuItem
              key={method}
              onClick={() => attempt(async () => setText(formatJson(await ask('raw/draft', { session, method }))))}
            >
              <span className="font-mono">{method}</span>
            </MenuItem>
          ))}
        </Menu>
        <span className="flex-1" />
        <IconButton icon={X} label="Close the composer" onClick={() => logSide(session).set(null)} />
      </div>
      <Scroll className="p-2">
        <JsonEditor label="Raw message" value={text} onChange={setText} />
      </Scroll>
      {error && <Notice tone="error">{error}</Notice>}
      <div className="flex shrink-0 items-center gap-2 border-t px-3 py-1.5">
        <span className="min-w-0 flex-1 text-muted text-xs">
          {text ? remark : 'Type or paste any text, valid or not. It is sent as it is.'}
        </span>
        <Button look="primary" disabled={!text} onClick={send}>
          Send
        </Button>
      </div>
    </section>
  );
}
