import type { ReactElement } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { MODIFIER_KEY } from '../ui/format.ts';
import { ACTIONS, type ActionId, keysOf } from './actions.ts';

const MOVES = [
  ['↑ ↓', 'Move in a list, a tree or the log'],
  ['← →', 'Close or open a branch; switch tabs; move a divider'],
];

export const Keys = ({ keys }: { keys: string }): ReactElement => (
  <kbd className="shrink-0 rounded border bg-panel px-1.5 font-sans text-xs">{keys.replace('Mod+', MODIFIER_KEY)}</kbd>
);

export default function KeyHelp({ onClose }: { onClose(): void }): ReactElement {
  const actions = Object.entries(ACTIONS).map(([id, { label }]) => [keysOf(id as ActionId), label]);
  return (
    <Dialog label="Keys" onClose={onClose}>
      <div tabIndex={0} className="space-y-1.5 overflow-auto p-4 text-sm outline-none">
        <h2 className="pb-1 font-medium text-base">Keys</h2>
        {[...actions, ...MOVES].map(
          ([keys, label]) =>
            keys && (
              <p key={keys} className="flex items-center justify-between gap-4">
                {label}
                <Keys keys={keys} />
              </p>
            ),
        )}
      </div>
    </Dialog>
  );
}
