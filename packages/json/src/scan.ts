export class JsonSyntaxError extends SyntaxError {
  constructor(
    expected: string,
    text: string,
    readonly offset: number,
  ) {
    const before = text.slice(0, offset);
    const line = before.split('\n').length;
    const column = offset - before.lastIndexOf('\n');
    const found = offset < text.length ? JSON.stringify(text[offset]) : 'the end';
    super(`Expected ${expected} but found ${found}, at line ${line}, column ${column}`);
  }
}

/**
 * Where each container ends, in the order they start. With it a reader steps over a container of
 * any size at once. Slot `2n` holds the end offset of container `n`; slot `2n + 1` the number of the next one outside it.
 */
export type Tape = Int32Array;

const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_ARRAY = 0x5b;
export const OPEN_OBJECT = 0x7b;
const BACKSLASH = 0x5c;
/** `]` and `}` both stand two places after their opening bracket. */
export const CLOSER_DISTANCE = 2;

const SLICE_LENGTH = 1 << 19;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /["\\/bfnrt]|u[\da-fA-F]{4}/y;

export function skipSpace(text: string, from: number): number {
  let at = from;
  for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09; ) {
    code = text.charCodeAt(++at);
  }
  return at;
}

function endOfString(text: string, start: number): number {
  for (let at = start + 1; ; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code === BACKSLASH) {
      ESCAPE.lastIndex = ++at;
      if (text.charCodeAt(at) !== QUOTE && !ESCAPE.test(text)) throw new JsonSyntaxError('an escape', text, at);
    } else if (!(code >= 0x20)) {
      throw new JsonSyntaxError('a closing quote', text, at);
    }
  }
}

function endOfScalar(text: string, start: number): number {
  if (text.charCodeAt(start) === QUOTE) return endOfString(text, start);
  LITERAL.lastIndex = start;
  if (!LITERAL.test(text)) throw new JsonSyntaxError('a value', text, start);
  return LITERAL.lastIndex;
}

function skipKey(text: string, start: number): number {
  if (text.charCodeAt(start) !== QUOTE) throw new JsonSyntaxError('a key in double quotes', text, start);
  const colon = skipSpace(text, endOfString(text, start));
  if (text.charCodeAt(colon) !== COLON) throw new JsonSyntaxError('":"', text, colon);
  return skipSpace(text, colon + 1);
}

/** Checks JSON text and builds its tape, a slice at a time and without recursion. */
export class Scanner {
  tape: Tape = new Int32Array(64);
  private count = 0;
  private at: number;
  /** For each open container: its number on the tape, then the bracket that closes it. */
  private readonly open: number[] = [];

  constructor(private readonly text: string) {
    this.at = skipSpace(text, 0);
  }

  /** Returns true once the whole text is read. */
  advance(): boolean {
    const { text, open } = this;
    const pause = this.at + SLICE_LENGTH;
    let at = this.at;
    while (at < pause) {
      const code = text.charCodeAt(at);
      if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        open.push(this.claim(), code + CLOSER_DISTANCE);
        at = skipSpace(text, at + 1);
        if (text.charCodeAt(at) !== code + CLOSER_DISTANCE) {
          if (code === OPEN_OBJECT) at = skipKey(text, at);
          continue;
        }
      } else {
        at = skipSpace(text, endOfScalar(text, at));
      }
      at = this.closeContainers(at);
      if (open.length === 0) {
        if (at < text.length) throw new JsonSyntaxError('the end', text, at);
        return true;
      }
      at = skipSpace(text, at + 1);
      if (open[open.length - 1] === OPEN_OBJECT + CLOSER_DISTANCE) at = skipKey(text, at);
    }
    this.at = at;
    return false;
  }

  private claim(): number {
    if (this.count * 2 === this.tape.length) {
      const larger = new Int32Array(this.tape.length * 2);
      larger.set(this.tape);
      this.tape = larger;
    }
    return this.count++;
  }

  /** Reads closing brackets up to the next comma, or to the end of the outermost value. */
  private closeContainers(from: number): number {
    const { text, open } = this;
    let at = from;
    while (open.length > 0 && text.charCodeAt(at) !== COMMA) {
      const closer = open.pop() as number;
      if (text.charCodeAt(at) !== closer)
        throw new JsonSyntaxError(`"," or "${String.fromCharCode(closer)}"`, text, at);
      const slot = (open.pop() as number) * 2;
      this.tape[slot] = at + 1;
      this.tape[slot + 1] = this.count;
      at = skipSpace(text, at + 1);
    }
    return at;
  }
}

/** The end of a scalar in text that is known to be valid. Native search makes a long string nearly free. */
export function endOfValidScalar(text: string, start: number): number {
  if (text.charCodeAt(start) !== QUOTE) return endOfScalar(text, start);
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
}
