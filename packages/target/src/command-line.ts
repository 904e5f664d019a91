import { type Target, UsageError } from './target.ts';

/**
 * Splits a typed command line into words. Quotes group as in a POSIX shell, and nothing is expanded. A backslash
 * escapes only a quote, a space or a line break, so a Windows path needs no doubling.
 */
export function splitCommandLine(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let quote = '';
  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    const escaped = character === '\\' ? escapedAt(line, at + 1, quote) : undefined;
    if (escaped) {
      if (!escaped.endsWith('\n')) word = (word ?? '') + escaped;
      at += escaped.length;
    } else if (character === quote) {
      quote = '';
    } else if (!quote && (character === '"' || character === "'")) {
      quote = character;
      word ??= '';
    } else if (quote || !/\s/.test(character)) {
      word = (word ?? '') + character;
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (quote) throw new UsageError(`The command line has an opening ${quote} with no closing one.`);
  return word === undefined ? words : [...words, word];
}

function escapedAt(line: string, at: number, quote: string): string | undefined {
  if (quote === "'") return undefined;
  return (quote ? /^"/ : /^(?:["' ]|\r?\n)/).exec(line.slice(at, at + 2))?.[0];
}

/** Quotes a word for a POSIX shell. `splitCommandLine` reads it back. */
export function quoteWord(word: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function joinCommandLine(words: readonly string[]): string {
  return words.map(quoteWord).join(' ');
}

/** The command line or the URL, as the user would type it. */
export function describeTarget(target: Target): string {
  return target.type === 'url' ? target.url : joinCommandLine([target.command, ...target.args]);
}
