import type { Log } from '../log.ts';

const BLOCK_BYTES = 1 << 16;

/** The part of a line that is the log's own bookkeeping. Searching it would match every entry. */
const LINE_HEAD = /\{"t":[\d.]+,"kind":"[\w-]+"(?:,"(?:dir|exchange|probe)":[\w"]+)*(?:,"(?:json|text)":)?/y;

/** Searches entries in their stored bytes, with no decoding or parsing. Reading in order costs one read a block. */
export class BodySearch {
  private block = '';
  private blockStart = 0;

  constructor(private readonly log: Log) {}

  matches(seq: number, pattern: RegExp): boolean {
    const [start, end] = this.log.span(seq);
    if (start < this.blockStart || end > this.blockStart + this.block.length) {
      const { store } = this.log;
      this.block = store.text(start, Math.min(store.size, Math.max(end, start + BLOCK_BYTES)), 'latin1');
      this.blockStart = start;
    }
    const line = this.block.slice(start - this.blockStart, end - this.blockStart);
    LINE_HEAD.lastIndex = 0;
    pattern.lastIndex = LINE_HEAD.test(line) ? LINE_HEAD.lastIndex : 0;
    return pattern.test(line);
  }
}

/** Matches `words` in UTF-8 bytes in either case, however JSON may have escaped them, and however many times. */
export function bytePattern(words: string): RegExp {
  return new RegExp([...words].map(characterPattern).join(''), 'gi');
}

function characterPattern(character: string): string {
  if (/[\w ]/.test(character)) return character;
  if (character === '\\') return '\\\\{1,8}';
  const hex = (code: number, width: number): string => code.toString(16).padStart(width, '0');
  const spellings = [...new Set([character, character.toLowerCase(), character.toUpperCase()])].flatMap((variant) => {
    const bytes = [...new TextEncoder().encode(variant)].map((byte) => `\\x${hex(byte, 2)}`).join('');
    const units = variant.split('').map((unit) => `\\\\{1,4}u${hex(unit.charCodeAt(0), 4)}`);
    return [variant === '"' || variant === '/' ? `\\\\{0,7}${bytes}` : bytes, units.join('')];
  });
  return `(?:${spellings.join('|')})`;
}
