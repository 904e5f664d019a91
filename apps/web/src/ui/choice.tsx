import type { ReactElement } from 'react';
import { Button } from './button.tsx';

/** A few ways to show one thing, of which one is on. */
export function Choice<const Option extends string>({
  options,
  chosen,
  onChoose,
}: {
  options: readonly Option[];
  chosen: Option;
  onChoose(option: NoInfer<Option>): void;
}): ReactElement | null {
  if (options.length < 2) return null;
  return (
    <span className="flex">
      {options.map((option) => (
        <Button
          key={option}
          look="quiet"
          className="text-xs"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {option}
        </Button>
      ))}
    </span>
  );
}
