import { JsonNode, stringify } from '@mcp-inspector/json';
import { type ReactElement, useMemo, useState } from 'react';
import { schemaOf } from '../catalog/item-call.ts';
import { ItemHeader } from '../catalog/item-header.tsx';
import { ask } from '../proxy/link.ts';
import { runInView } from '../result/result-pane.tsx';
import type { Item } from '../state/catalog.ts';
import { useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAsync } from '../state/use-async.ts';
import { Scroll } from '../ui/facts.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';

const VIEWS = [
  { id: 'sent', label: 'Sent' },
  { id: 'schema', label: 'Schema' },
] as const;

/** In place of a form, for a tap or a recording: what its client sent to get the result in view. */
export function LoggedCall({ item }: { item: Item }): ReactElement {
  const { id: session } = useSession();
  const run = useStore(runInView);
  const [chosen, choose] = useState('sent');
  const view = run === undefined ? 'schema' : chosen;
  const call = useAsync(() => (run === undefined ? undefined : ask('runs/request', { session, run })), [session, run]);
  const sent = call.value?.method === 'resources/read' ? JSON.stringify(call.value.subject) : call.value?.arguments;
  const text = view === 'schema' ? stringify(schemaOf(item)) : sent;
  const node = useMemo(() => (text === undefined ? undefined : JsonNode.parse(text)), [text]);
  return (
    <Scroll>
      <ItemHeader item={item} />
      {item.kind !== 'resources' && (
        <>
          <Tabs
            label="Views of the arguments"
            className="h-8 border-b pl-0.5 text-sm"
            tabs={run === undefined ? VIEWS.slice(1) : VIEWS}
            selected={view}
            onSelect={choose}
          />
          {node && <JsonTree node={node} />}
          {!node && call.value && <p className="px-3 py-2 text-muted text-sm">This call has no arguments.</p>}
        </>
      )}
    </Scroll>
  );
}
