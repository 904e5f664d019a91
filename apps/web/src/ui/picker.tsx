import { Command } from 'cmdk';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Dialog } from './dialog.tsx';

export interface Pickable {
  id: string;
  label: string;
  isName?: boolean;
  aside: ReactNode;
  choose(): void;
}

interface PickerProps {
  label: string;
  choicesFor(typed: string): Pickable[];
  onClose(): void;
}

/** A dialog in which a few typed letters find one of many choices. */
export default function Picker({ label, choicesFor, onClose }: PickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  return (
    <Dialog label={label} onClose={onClose}>
      <Command label={label} shouldFilter={false} vimBindings={false} className="flex min-h-0 flex-col">
        <Command.Input
          value={typed}
          onValueChange={setTyped}
          placeholder={label}
          className="h-10 shrink-0 border-b px-3 outline-none"
        />
        <Command.List className="overflow-auto py-1" tabIndex={0}>
          <Command.Empty className="px-3 py-2 text-muted text-sm">Nothing matches.</Command.Empty>
          {choicesFor(typed).map((choice) => (
            <Command.Item
              key={choice.id}
              value={choice.id}
              className="flex h-7 cursor-pointer items-center justify-between gap-3 px-3 text-sm aria-selected:bg-selected"
              onSelect={() => {
                onClose();
                // An action may move the focus, which it can only once the dialog is gone.
                setTimeout(choice.choose);
              }}
            >
              <span className={`truncate ${choice.isName ? 'font-mono' : ''}`}>{choice.label}</span>
              <span className="shrink-0 text-muted text-xs">{choice.aside}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
