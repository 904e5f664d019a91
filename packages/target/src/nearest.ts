import { distance } from 'fastest-levenshtein';

const plain = (word: string): string => word.toLowerCase().replace(/[-_\s]/g, '');

/** The candidate that `word` is most likely a slip for, or undefined if none is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = plain(word);
  const allowed = typed.length < 3 ? 1 : Math.max(2, Math.floor(typed.length / 3));
  let best: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const known = plain(candidate);
    const edits = distance(typed, known);
    const close = (edits <= allowed && edits < typed.length) || (typed.length >= 3 && known.includes(typed));
    if (close && edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}
