import { asNumber, type Json, stringify } from '@mcp-inspector/json';
import type { Shape } from '@mcp-inspector/schema';
import type { Difference } from './difference.ts';

/** One end of a range. `sign` is 1 where a larger limit is tighter. */
interface End {
  kinds: readonly string[];
  keyword: string;
  exclusive?: string;
  sign: 1 | -1;
  /** The limit that holds without being written. */
  implied?: number;
}

const NUMBERS = ['number', 'integer'];
const ENDS: End[] = [
  { kinds: NUMBERS, keyword: 'minimum', exclusive: 'exclusiveMinimum', sign: 1 },
  { kinds: NUMBERS, keyword: 'maximum', exclusive: 'exclusiveMaximum', sign: -1 },
  ...Object.entries({ string: 'Length', array: 'Items', object: 'Properties' }).flatMap(([kind, unit]): End[] => [
    { kinds: [kind], keyword: `min${unit}`, sign: 1, implied: 0 },
    { kinds: [kind], keyword: `max${unit}`, sign: -1 },
  ]),
];

export const BOUND_KEYWORDS = ENDS.flatMap(({ keyword, exclusive }) => (exclusive ? [keyword, exclusive] : keyword));

interface Limit {
  /** A bigint for whole numbers, whose digits a double may not hold. */
  size: number | bigint;
  open: boolean;
  text: string;
}

function sizeOf(value: Json): number | bigint {
  const digits = stringify(value);
  return /^-?\d+$/.test(digits) ? BigInt(digits) : Number(digits);
}

/** Positive if `first` is the tighter. No limit is the loosest. */
function tightness(sign: number, first: Limit | undefined, second: Limit | undefined): number {
  if (!first || !second) return Number(!!first) - Number(!!second);
  if (first.size > second.size) return sign;
  return first.size < second.size ? -sign : Number(first.open) - Number(second.open);
}

function limitOf(shape: Shape, { keyword, exclusive, sign, implied }: End): Limit | undefined {
  const limits = shape.parts.flatMap((part) =>
    [keyword, exclusive].flatMap((name): Limit[] => {
      const value = name === undefined ? undefined : part[name];
      const number = asNumber(value);
      if (value === undefined || number === undefined || number === implied) return [];
      // Zod gives every integer the bounds of a safe one, which say nothing about the field.
      if (Math.abs(number) === Number.MAX_SAFE_INTEGER) return [];
      const [size, text] = [sizeOf(value), `${name} ${stringify(value)}`];
      const open = name === exclusive;
      const steps = open && shape.kind === 'integer' && typeof size === 'bigint';
      return [steps ? { size: size + BigInt(sign), open: false, text } : { size, open, text }];
    }),
  );
  // A closed tuple is limited by its length, whether or not it says so.
  if (keyword === 'maxItems' && limits.length === 0 && shape.maxItems < Infinity) {
    return { size: shape.maxItems, open: false, text: `maxItems ${shape.maxItems}` };
  }
  return limits.sort((first, second) => tightness(sign, second, first))[0];
}

const endsOf = (shape: Shape): End[] => ENDS.filter(({ kinds }) => kinds.includes(shape.kind));

export function* boundDifferences(before: Shape, after: Shape): Generator<Difference> {
  for (const end of endsOf(after)) {
    const [old, fresh] = [limitOf(before, end), limitOf(after, end)];
    const tighter = tightness(end.sign, fresh, old);
    if (tighter === 0) continue;
    const text = fresh ? `now has ${fresh.text}${old ? ` (was ${old.text})` : ''}` : `no longer has ${old?.text}`;
    yield { text, narrows: tighter > 0, widens: tighter < 0 };
  }
}

/** Whether a number, or a string's length, lies inside the shape's range. */
export function withinBounds(shape: Shape, value: Json): boolean {
  if (typeof value !== 'string' && asNumber(value) === undefined) return true;
  const point = { size: typeof value === 'string' ? [...value].length : sizeOf(value), open: false, text: '' };
  return endsOf(shape).every((end) => tightness(end.sign, point, limitOf(shape, end)) >= 0);
}
