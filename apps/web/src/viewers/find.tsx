import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';

const MOST_MATCHES = 10_000;

export interface Match {
  start: number;
  end: number;
}

/** In either case, and also as JSON would escape it. */
function patternFor(words: string): RegExp {
  const spell = (unit: string): string => {
    const code = unit.charCodeAt(0).toString(16).padStart(4, '0');
    return /[\w ]/.test(unit) ? unit : `(?:\\u${code}|\\\\u${code})`;
  };
  return new RegExp(words.split('').map(spell).join(''), 'gi');
}

/** A search in `text`: the box for it, and the match that the user is at. */
export function useFind(text: string): [box: ReactElement, match: Match | undefined] {
  const [words, setWords] = useState('');
  const [steps, setSteps] = useState(0);
  const matches = useMemo(() => {
    const found: Match[] = [];
    for (const { 0: matched, index } of words ? text.matchAll(patternFor(words)) : []) {
      if (found.push({ start: index, end: index + matched.length }) === MOST_MATCHES) break;
    }
    return found;
  }, [text, words]);
  const position = ((steps % matches.length) + matches.length) % matches.length;
  const total = `${formatCount(matches.length)}${matches.length === MOST_MATCHES ? '+' : ''}`;

  const box = (
    <span className="flex min-w-0 items-center gap-0.5">
      {words && (
        <span className="whitespace-nowrap px-1 text-muted text-xs">
          {matches.length > 0 ? `${formatCount(position + 1)} of ${total}` : 'no match'}
        </span>
      )}
      {matches.length > 1 && <IconButton icon={ChevronUp} label="Previous match" onClick={() => setSteps(steps - 1)} />}
      {matches.length > 1 && <IconButton icon={ChevronDown} label="Next match" onClick={() => setSteps(steps + 1)} />}
      <input
        type="search"
        aria-label="Find"
        placeholder="Find"
        className="control min-h-5 w-28 py-0 text-xs"
        value={words}
        onChange={({ target }) => {
          setWords(target.value);
          setSteps(0);
        }}
        onKeyDown={({ key, shiftKey, ctrlKey, metaKey }) =>
          key === 'Enter' && !ctrlKey && !metaKey && setSteps(steps + (shiftKey ? -1 : 1))
        }
      />
    </span>
  );
  return [box, matches[position]];
}
