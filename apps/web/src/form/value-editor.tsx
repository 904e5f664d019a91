import type { Json } from '@mcp-inspector/json';
import { type Draft, draftFromText, readDraft } from '@mcp-inspector/schema';
import type { ReactElement } from 'react';
import { JsonEditor } from './json-editor.tsx';

interface ValueEditorProps {
  schema: Json;
  draft: Draft;
  onChange(draft: Draft): void;
  withMeta?: boolean;
  complete?(name: string, value: string, others: Record<string, string>): Promise<string[]>;
}

export function ValueEditor({ schema, draft, onChange }: ValueEditorProps): ReactElement {
  const read = readDraft(schema, draft);
  return (
    <JsonEditor
      label="Arguments"
      value={read.ok ? read.text : ''}
      onChange={(text) => onChange(draftFromText(schema, text))}
    />
  );
}
