import type { ChatState } from '@mcp-inspector/api';
import { JsonNode } from '@mcp-inspector/json';
import { type Draft, draftFromText } from '@mcp-inspector/schema';
import { type ReactElement, useMemo, useState } from 'react';
import { callOfDraft, schemaOf } from '../catalog/item-call.ts';
import { type Submission, ValueEditor } from '../form/value-editor.tsx';
import { ask } from '../proxy/link.ts';
import { useItems } from '../state/catalog.ts';
import { readDraft, useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { StepRow } from './step-row.tsx';

/** A tool use that waits for the user. */
export function Approval({ use }: { use: NonNullable<ChatState['awaiting']> }): ReactElement {
  const { id: session } = useSession();
  const { ticket, name } = use;
  const item = useItems(['tools'])?.find(({ key }) => key === name);
  const schema = useMemo(() => (item ? schemaOf(item) : {}), [item]);
  const written = useMemo(() => JsonNode.parse(use.arguments), [use.arguments]);
  const draftKey = `approval ${ticket}`;
  const [draft, setDraft] = useDraft<Draft>(draftKey);
  const [submitted, setSubmitted] = useState<Submission>();
  const [attempt, error] = useAttempt();

  const approve = (always: boolean): Promise<void> =>
    attempt(() => {
      const edited = readDraft<Draft>(session, draftKey);
      if (edited) setSubmitted({ draft: edited });
      const args = item && edited && callOfDraft(item, schema, edited).arguments;
      return ask('chat/decide', { session, ticket, always, decision: { approved: true, arguments: args } });
    });
  const deny = (): Promise<void> =>
    attempt(() => ask('chat/decide', { session, ticket, decision: { approved: false } }));

  return (
    <StepRow who="You" className="[&>span]:pt-1.5">
      <section aria-label="Approval" className="overflow-clip rounded border border-accent">
        <h3 className="flex h-8 items-center gap-1.5 px-3 text-sm">
          <span className="truncate">
            Run <strong className="font-mono">{name}</strong>?
          </span>
          {item?.node.get('annotations', 'destructiveHint')?.text === 'true' && (
            <Badge tone="warning">destructive</Badge>
          )}
        </h3>
        {draft ? (
          <ValueEditor schema={schema} draft={draft} onChange={setDraft} submitted={submitted} />
        ) : (
          <JsonTree node={written} caption="arguments" />
        )}
        {error && <Notice tone="error">{error}</Notice>}
        <div className="flex flex-wrap gap-2 px-3 py-2">
          <Button look="primary" onClick={() => approve(false)}>
            Approve
          </Button>
          {item && !draft && <Button onClick={() => setDraft(draftFromText(schema, use.arguments))}>Edit first</Button>}
          <Button onClick={deny}>Deny</Button>
          <Button title="Until the inspector quits" onClick={() => approve(true)}>
            Always allow this tool
          </Button>
        </div>
      </section>
    </StepRow>
  );
}
