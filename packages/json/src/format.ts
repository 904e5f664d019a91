import { CLOSER_DISTANCE, COLON, COMMA, endOfValidScalar, OPEN_ARRAY, OPEN_OBJECT, skipSpace } from './scan.ts';

/** Indenting stops growing here, or text nested n deep would swell to n² characters. */
const MAX_INDENT_LEVELS = 40;

/** Lays valid JSON text out again, changing only white space. An `indent` of 0 gives one line. */
export function formatJson(text: string, indent = 2): string {
  const breaks = Array.from({ length: MAX_INDENT_LEVELS + 1 }, (_, level) =>
    indent === 0 ? '' : `\n${' '.repeat(level * indent)}`,
  );
  let out = '';
  let depth = 0;
  const lineBreak = (): string => breaks[Math.min(depth, MAX_INDENT_LEVELS)] as string;
  for (let at = skipSpace(text, 0); at < text.length; ) {
    const code = text.charCodeAt(at);
    let end = at + 1;
    if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      const next = skipSpace(text, end);
      if (text.charCodeAt(next) === code + CLOSER_DISTANCE) {
        out += text.charAt(at) + text.charAt(next);
        end = next + 1;
      } else {
        depth++;
        out += text.charAt(at) + lineBreak();
      }
    } else if (code === OPEN_ARRAY + CLOSER_DISTANCE || code === OPEN_OBJECT + CLOSER_DISTANCE) {
      depth--;
      out += lineBreak() + text.charAt(at);
    } else if (code === COMMA) {
      out += `,${lineBreak()}`;
    } else if (code === COLON) {
      out += indent === 0 ? ':' : ': ';
    } else {
      end = endOfValidScalar(text, at);
      out += text.slice(at, end);
    }
    at = skipSpace(text, end);
  }
  return out;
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
