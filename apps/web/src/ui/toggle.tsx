import { type ReactElement, startTransition, useOptimistic } from 'react';

interface ToggleProps {
  label: string;
  title?: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

/** A checkbox whose truth is elsewhere. It shows the new state at once, and goes back if the change fails. */
export function Toggle({ label, title, checked, onChange }: ToggleProps): ReactElement {
  const [shown, show] = useOptimistic(checked);
  return (
    <label title={title} className="flex shrink-0 cursor-pointer items-center gap-1.5 text-sm">
      <input
        type="checkbox"
        checked={shown}
        onChange={({ target: { checked: next } }) =>
          startTransition(async () => {
            show(next);
            await onChange(next);
          })
        }
      />
      {label}
    </label>
  );
}
