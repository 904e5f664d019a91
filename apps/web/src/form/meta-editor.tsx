import { type Draft, metaBlockers } from '@mcp-inspector/schema';
import { type ReactElement, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { MarkList } from './marks.tsx';

export function MetaEditor({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && !draft.meta) {
    return (
      <Button look="quiet" className="-ml-1.5 font-mono text-xs" aria-label="Add _meta" onClick={() => setOpen(true)}>
        + _meta
      </Button>
    );
  }
  return (
    <label className="flex flex-col gap-1 border-t pt-2.5">
      <span className="font-medium font-mono text-sm">
        _meta{' '}
        <span className="font-normal font-sans text-muted text-xs">a JSON object, added to the request's own</span>
      </span>
      <textarea
        aria-label="_meta"
        className="control field-sizing-content resize-none font-mono"
        spellCheck={false}
        placeholder='{"example.com/trace": "abc"}'
        value={draft.meta ?? ''}
        onFocus={() => setOpen(true)}
        onChange={({ target }) => onChange({ ...draft, meta: target.value })}
      />
      <MarkList marks={metaBlockers(draft).map(({ message }) => ({ message, blocks: true }))} />
    </label>
  );
}
