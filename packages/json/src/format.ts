import { CLOSER_DISTANCE, COLON, COMMA, endOfValidScalar, OPEN_ARRAY, OPEN_OBJECT, skipSpace } from './scan.ts';

/** Indenting stops growing here, or text nested n deep would swell to n² characters. */
const MAX_INDENT_LEVELS = 40;
const PIECES_PER_BLOCK = 4096;

const isOpener = (code: number): boolean => code === OPEN_ARRAY || code === OPEN_OBJECT;
const isCloser = (code: number): boolean => isOpener(code - CLOSER_DISTANCE);

/** Lays valid JSON text out again, changing only white space. An `indent` of 0 gives one line. */
export function formatJson(text: string, indent = 2): string {
  const breaks = Array.from({ length: MAX_INDENT_LEVELS + 1 }, (_, level) =>
    indent === 0 ? '' : `\n${' '.repeat(level * indent)}`,
  );
  const blocks: string[] = [];
  let pieces: string[] = [];
  let depth = 0;
  let copied = skipSpace(text, 0);
  for (let at = copied; at < text.length; ) {
    const code = text.charCodeAt(at);
    const isMark = code === COMMA || code === COLON || isOpener(code) || isCloser(code);
    const end = isMark ? at + 1 : endOfValidScalar(text, at);
    at = skipSpace(text, end);
    const closes = isCloser(text.charCodeAt(at));
    depth += Number(isOpener(code)) - Number(closes);
    const breaksLine = code === COMMA || isOpener(code) !== closes;
    const gap = breaksLine
      ? (breaks[Math.min(depth, MAX_INDENT_LEVELS)] as string)
      : code === COLON && indent > 0
        ? ' '
        : '';
    if (gap === '' && at === end) continue;
    // Millions of small strings, kept to the end, would cost more in garbage collection than all the rest.
    if (pieces.push(text.slice(copied, end), gap) >= PIECES_PER_BLOCK) {
      blocks.push(pieces.join(''));
      pieces = [];
    }
    copied = at;
  }
  return [...blocks, ...pieces, text.slice(copied)].join('');
}

/** Rewrites each key, string, number and literal of valid JSON text, and leaves the rest as it is. */
export function mapScalars(text: string, replace: (scalar: string) => string): string {
  const scalarStart = /[^\s[\]{},:]/g;
  let out = '';
  let copied = 0;
  for (let found = scalarStart.exec(text); found; found = scalarStart.exec(text)) {
    scalarStart.lastIndex = endOfValidScalar(text, found.index);
    const scalar = text.slice(found.index, scalarStart.lastIndex);
    const replaced = replace(scalar);
    if (replaced === scalar) continue;
    out += text.slice(copied, found.index) + replaced;
    copied = scalarStart.lastIndex;
  }
  return out + text.slice(copied);
}
