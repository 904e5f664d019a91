import { asObject } from '@mcp-inspector/json';
import { type Draft, initialDraft } from '@mcp-inspector/schema';
import { Paperclip, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { schemaOf } from '../catalog/item-call.ts';
import { ValueEditor } from '../form/value-editor.tsx';
import { filterItems, type Item } from '../state/catalog.ts';
import { useDraft } from '../state/drafts.ts';
import { Badge } from '../ui/badge.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { IconButton } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { Pickable } from '../ui/picker.tsx';

const Picker = lazy(() => import('../ui/picker.tsx'));

const MOST_LISTED = 50;
const kindOf = ({ kind }: Item): string => kind.slice(0, -1);

export function AttachButton({ items, onPick }: { items: readonly Item[]; onPick(item: Item): void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const label = 'Attach a resource, or start from a prompt';
  const choicesFor = (typed: string): Pickable[] =>
    filterItems(items, typed)
      .slice(0, MOST_LISTED)
      .map((item) => ({
        id: item.id,
        label: item.label,
        isName: true,
        aside: kindOf(item),
        choose: () => onPick(item),
      }));
  return (
    <>
      <IconButton icon={Paperclip} label={label} disabled={items.length === 0} onClick={() => setOpen(true)} />
      <Boundary>{isOpen && <Picker label={label} choicesFor={choicesFor} onClose={() => setOpen(false)} />}</Boundary>
    </>
  );
}

/** It shares its draft with the item's own form. */
export function Attachment({ item, onRemove }: { item: Item; onRemove(): void }): ReactElement {
  const schema = useMemo(() => schemaOf(item), [item]);
  const start = useMemo(() => initialDraft(schema), [schema]);
  const [draft = start, setDraft] = useDraft<Draft>(item.id);
  return (
    <div>
      <div className="flex h-8 items-center gap-2 bg-panel pr-1.5 pl-3">
        <Badge>{kindOf(item)}</Badge>
        <span className="flex-1 truncate font-mono text-sm">{item.key}</span>
        <IconButton icon={X} label={`Remove ${item.label}`} onClick={onRemove} />
      </div>
      {Object.keys(asObject(asObject(schema).properties)).length > 0 && (
        <ValueEditor schema={schema} draft={draft} onChange={setDraft} />
      )}
    </div>
  );
}
