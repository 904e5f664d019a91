import { type ComponentProps, type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { rowAfterKey } from '../ui/virtual-list.tsx';

const MOST_SHOWN = 50;

interface SuggestingInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange(text: string): void;
  suggest(typed: string): string[] | Promise<string[]>;
  /** How long typing must pause before `suggest` is asked. */
  pauseMs?: number;
}

/** A text box that offers values as the user types, and takes any other too. */
export function SuggestingInput({
  value,
  onChange,
  suggest,
  pauseMs = 0,
  ...rest
}: SuggestingInputProps): ReactElement {
  const listId = useId();
  const [isOpen, setOpen] = useState(false);
  const [offered, setOffered] = useState<string[]>([]);
  const [chosen, setChosen] = useState(-1);
  const latestSuggest = useRef(suggest);
  latestSuggest.current = suggest;

  useEffect(() => {
    if (!isOpen) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const values = await latestSuggest.current(value);
      if (!isWanted) return;
      setOffered([...new Set(values.slice(0, MOST_SHOWN))]);
      setChosen(-1);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isOpen, value, pauseMs]);

  const shown = isOpen && !(offered.length === 1 && offered[0] === value) ? offered : [];

  function take(text: string): void {
    onChange(text);
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setOpen(false);
    if (event.key === 'ArrowDown') setOpen(true);
    if (event.key.startsWith('Arrow')) setChosen(rowAfterKey(event, chosen, shown.length) ?? chosen);
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) take(shown[chosen] ?? value);
  }

  return (
    <div className="relative flex min-w-0 flex-1">
      <input
        {...rest}
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-expanded={shown.length > 0}
        aria-controls={listId}
        aria-activedescendant={shown[chosen] === undefined ? undefined : `${listId}-${chosen}`}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setOpen(true);
        }}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <div
        id={listId}
        role="listbox"
        aria-label="Suggestions"
        tabIndex={-1}
        hidden={shown.length === 0}
        onMouseDown={(event) => event.preventDefault()}
        className="absolute inset-x-0 top-full z-20 mt-1 max-h-40 overflow-auto rounded border border-control bg-surface py-1 font-mono text-sm shadow-lg"
      >
        {shown.map((text, position) => (
          <div
            key={text}
            ref={(row) => void (position === chosen && row?.scrollIntoView({ block: 'nearest' }))}
            id={`${listId}-${position}`}
            role="option"
            aria-selected={position === chosen}
            onClick={() => take(text)}
            className="cursor-pointer truncate px-2 py-0.5 hover:bg-hover aria-selected:bg-selected"
          >
            {text}
          </div>
        ))}
      </div>
    </div>
  );
}
