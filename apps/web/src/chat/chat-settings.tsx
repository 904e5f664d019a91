import type { ModelsState } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { useDraft } from '../state/drafts.ts';
import { Heading } from '../ui/facts.tsx';
import { ModelPicker } from './model-picker.tsx';
import { ToolPicker } from './tool-picker.tsx';
import { SYSTEM_DRAFT } from './turn-settings.ts';

export function ChatSettings({
  models,
  alwaysAllowed,
}: {
  models: ModelsState;
  alwaysAllowed: string[];
}): ReactElement {
  const [system = '', setSystem] = useDraft<string>(SYSTEM_DRAFT);
  return (
    <div className="flex min-h-0 flex-1 flex-col overflow-auto bg-panel">
      <div className="space-y-1.5 border-b p-3">
        <Heading>Model</Heading>
        <ModelPicker models={models} />
      </div>
      <div className="space-y-1.5 border-b p-3">
        <Heading>System prompt</Heading>
        <textarea
          aria-label="System prompt"
          className="control field-sizing-content block max-h-40 w-full resize-none"
          placeholder="The server's instructions follow it"
          value={system}
          onChange={({ target }) => setSystem(target.value)}
        />
      </div>
      <ToolPicker alwaysAllowed={alwaysAllowed} />
    </div>
  );
}
