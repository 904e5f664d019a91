import { FILTER_FIELDS, type FilterField } from '@mcp-inspector/log';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { rowAfterKey } from '../ui/virtual-list.tsx';

interface Hint {
  text: string;
  about: string;
}

/** What the word being typed may become: a field, or one of a field's values. */
function hintsFor(word: string): Hint[] {
  const [, name = '', typed] = /^-?([a-z]*)(?::([\w/-]*))?$/.exec(word) ?? [];
  if (typed === undefined) {
    const fields = Object.entries(FILTER_FIELDS).filter(
      ([field]) => (name || /^-?$/.test(word)) && field.startsWith(name) && field !== 'call',
    );
    return fields.map(([field, { about }]) => ({ text: `${field}:`, about }));
  }
  const values: readonly string[] = Object.hasOwn(FILTER_FIELDS, name) ? FILTER_FIELDS[name as FilterField].values : [];
  return values
    .filter((value) => value.startsWith(typed) && value !== typed)
    .map((value) => ({ text: `${name}:${value} `, about: '' }));
}

export function FilterBox({
  id,
  filter,
  onChange,
}: {
  id: string;
  filter: string;
  onChange(filter: string): void;
}): ReactElement {
  const [isHinting, setHinting] = useState(false);
  const [chosen, setChosen] = useState(-1);
  const word = /\S*$/.exec(filter)?.[0] ?? '';
  const hints = isHinting && (word || !filter) ? hintsFor(word) : [];

  function change(text: string): void {
    onChange(text);
    setChosen(-1);
    setHinting(true);
  }
  const take = ({ text }: Hint): void =>
    change(`${filter.slice(0, filter.length - word.length)}${word.startsWith('-') ? '-' : ''}${text}`);

  function onKeyDown(event: KeyboardEvent): void {
    const hint = hints[chosen];
    if (event.key === 'Enter' && hint) take(hint);
    else if (event.key === 'Enter') setHinting(false);
    else if (event.key.startsWith('Arrow')) setChosen(rowAfterKey(event, chosen, hints.length) ?? chosen);
  }

  return (
    <div className="relative min-w-32 max-w-md flex-1">
      <input
        id={id}
        type="search"
        aria-label="Filter log"
        placeholder={'Filter: words, "a phrase", -not, status:error'}
        autoComplete="off"
        spellCheck={false}
        className="control min-h-6 w-full text-ellipsis py-0"
        value={filter}
        onChange={({ target }) => change(target.value)}
        onFocus={() => setHinting(true)}
        onBlur={() => setHinting(false)}
        onKeyDown={onKeyDown}
      />
      {hints.length > 0 && (
        <div className="absolute top-full z-20 mt-1 min-w-full rounded-md border border-control bg-surface py-1 text-sm shadow-lg">
          {hints.map((hint, position) => (
            <button
              key={hint.text}
              type="button"
              tabIndex={-1}
              className={`flex w-full cursor-pointer gap-3 whitespace-nowrap px-3 py-0.5 text-left hover:bg-hover ${position === chosen ? 'bg-selected' : ''}`}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => take(hint)}
            >
              <span className="min-w-14 font-mono">{hint.text}</span>
              <span className="text-muted">{hint.about}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
