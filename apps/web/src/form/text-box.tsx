import { type ComponentProps, type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { rowAfterKey } from '../ui/virtual-list.tsx';

const MOST_SUGGESTIONS = 100;
const MOST_ROWS = 12;
/** A text box that holds more than this makes every key slow. */
const LONGEST_SHOWN = 50_000;

export interface Suggestion {
  text: string;
  title?: string;
}

interface TextBoxProps extends Pick<ComponentProps<'textarea'>, 'className' | 'placeholder'> {
  value: string;
  onChange(text: string): void;
  /** Enter starts a new line. Elsewhere that takes Shift+Enter, so that a stray key can't put one in a name. */
  isMultiline?: boolean;
  suggest?(typed: string): Suggestion[] | Promise<Suggestion[]>;
  /** How long typing must pause before `suggest` is asked. */
  pauseMs?: number;
}

/** A box that grows with its text and may offer values. It is a textarea, since an input drops pasted line breaks. */
export function TextBox({ value, onChange, isMultiline, suggest, pauseMs = 0, ...rest }: TextBoxProps): ReactElement {
  const listId = useId();
  const [showsAll, setShowsAll] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [offered, setOffered] = useState<Suggestion[]>([]);
  const [chosen, setChosen] = useState(-1);
  const latestSuggest = useRef(suggest);
  latestSuggest.current = suggest;
  const rows = value.split('\n', MOST_ROWS).length;
  const isSuggesting = isOpen && rows === 1 && suggest !== undefined;

  useEffect(() => {
    setChosen(-1);
    if (!isSuggesting) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const found = await latestSuggest.current?.(value);
      if (isWanted) setOffered([...new Map(found?.map((each) => [each.text, each])).values()]);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isSuggesting, value, pauseMs]);

  if (value.length > LONGEST_SHOWN && !showsAll) {
    return (
      <>
        <input {...rest} readOnly value={`${formatCount(value.length)} characters: ${value.slice(0, 80)}…`} />
        <Button onClick={() => setShowsAll(true)}>Edit</Button>
      </>
    );
  }

  const isTyped = offered.length === 1 && offered[0]?.text === value;
  const shown = isSuggesting && !isTyped ? offered.slice(0, MOST_SUGGESTIONS) : [];

  function take(suggestion: Suggestion | undefined): void {
    if (suggestion) onChange(suggestion.text);
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') setOpen(false);
    if (event.key === 'ArrowDown') setOpen(true);
    if (event.key.startsWith('Arrow')) setChosen(rowAfterKey(event, chosen, shown.length) ?? chosen);
    if (event.key !== 'Enter' || event.shiftKey || event.ctrlKey || event.metaKey || isMultiline || rows > 1) return;
    event.preventDefault();
    take(shown[chosen]);
  }

  return (
    <div className="relative flex min-w-0 flex-1">
      <textarea
        {...rest}
        {...(suggest && {
          role: 'combobox',
          'aria-expanded': shown.length > 0,
          'aria-controls': shown.length > 0 ? listId : undefined,
          'aria-activedescendant': shown[chosen] && `${listId}-${chosen}`,
        })}
        className={`${rest.className} field-sizing-content max-h-56 resize-none`}
        rows={rows}
        spellCheck={false}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setOpen(true);
        }}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      {shown.length > 0 && (
        <div className="absolute inset-x-0 top-full z-20 mt-1 rounded border border-control bg-surface shadow-lg">
          <div
            id={listId}
            role="listbox"
            aria-label="Suggestions"
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            className="max-h-40 overflow-auto py-1"
          >
            {shown.map((suggestion, position) => (
              <div
                key={suggestion.text}
                ref={(row) => void (position === chosen && row?.scrollIntoView({ block: 'nearest' }))}
                id={`${listId}-${position}`}
                role="option"
                aria-selected={position === chosen}
                onClick={() => take(suggestion)}
                className="cursor-pointer truncate px-2 py-0.5 font-mono text-sm hover:bg-hover aria-selected:bg-selected"
              >
                {suggestion.text}
                {suggestion.title && <span className="pl-2 font-sans text-muted">{suggestion.title}</span>}
              </div>
            ))}
          </div>
          {offered.length > shown.length && (
            <p className="border-t px-2 py-0.5 text-muted text-xs">
              {formatCount(offered.length - shown.length)} more. Type to narrow them down.
            </p>
          )}
        </div>
      )}
    </div>
  );
}
