import { asNumber, type ExactNumber, isObject, type Json, RawJson } from '@mcp-inspector/json';

type JsonNumber = number | ExactNumber;

/** `sign × 0.digits × 10^point`, with no zero at either end of `digits`. */
interface Decimal {
  sign: number;
  digits: string;
  point: number;
}

function decimal(number: JsonNumber): Decimal {
  const [, minus, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)\.?(\d*)e?(.+)?/i.exec(String(number)) ?? [];
  const significant = (whole + fraction).replace(/^0+/, '');
  const digits = significant.replace(/(?<!0)0+$/, '');
  if (digits === '') return { sign: 0, digits, point: 0 };
  return { sign: minus ? -1 : 1, digits, point: significant.length - fraction.length + Number(exponent) };
}

function compare(left: JsonNumber, right: JsonNumber): number {
  const roughly = Number(left) - Number(right);
  if (roughly) return roughly;
  const [a, b] = [decimal(left), decimal(right)];
  return a.sign - b.sign || a.sign * (a.point - b.point || Number(a.digits > b.digits) - Number(a.digits < b.digits));
}

function isMultiple(number: JsonNumber, divisor: JsonNumber): boolean {
  if (Number.isSafeInteger(number) && Number.isSafeInteger(divisor)) return Number(number) % Number(divisor) === 0;
  const [a, b] = [decimal(number), decimal(divisor)];
  if (a.sign === 0) return true;
  const shift = a.point - a.digits.length - (b.point - b.digits.length);
  // Tens beyond the divisor's count of twos and fives change nothing, and 1e999999999 would take for ever.
  const tens = Math.min(shift, b.digits.length * 4);
  return shift >= 0 && (BigInt(a.digits) * 10n ** BigInt(tens)) % BigInt(b.digits) === 0n;
}

export const isNumber = (value: Json | undefined): value is JsonNumber => asNumber(value) !== undefined;

function numbersIn(root: Json): Map<number | string, JsonNumber> {
  const found = new Map<number | string, JsonNumber>();
  const pending = [root];
  for (const value of pending) {
    if (isNumber(value)) found.set(keyOf(value), value);
    else if (isObject(value) || Array.isArray(value)) for (const member of Object.values(value)) pending.push(member);
  }
  return found;
}

const keyOf = (number: JsonNumber): number | string => (typeof number === 'number' ? number : number.text);

/**
 * The validator knows only doubles, in which 9007199254740993 equals its neighbour. So it is given each number's rank
 * among all numbers of the schema and the value, plus a half if it is not whole. That keeps order, equality and
 * wholeness exact.
 */
export class Ranks {
  private readonly ranks = new Map<number | string, number>();
  private readonly inValue: JsonNumber[];

  constructor(schema: Json, value: Json) {
    this.inValue = [...numbersIn(value).values()];
    const sorted = [...this.inValue, ...numbersIn(schema).values()].sort(compare);
    let rank = 0;
    for (const [index, number] of sorted.entries()) {
      if (index > 0 && compare(sorted[index - 1] as JsonNumber, number) !== 0) rank++;
      const whole = typeof number === 'number' ? Number.isInteger(number) : isMultiple(number, 1);
      this.ranks.set(keyOf(number), whole ? rank : rank + 0.5);
    }
  }

  /** A copy with ranks in place of numbers. */
  apply(value: Json): unknown {
    if (isNumber(value)) return this.ranks.get(keyOf(value));
    if (value instanceof RawJson) throw new RangeError('Nested too deeply');
    if (Array.isArray(value)) return value.map((item) => this.apply(item));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.apply(member)]));
  }

  /** The ranks of the value's numbers that `divisor` doesn't divide. */
  nonMultiples(divisor: JsonNumber): unknown[] {
    return this.inValue.filter((number) => !isMultiple(number, divisor)).map((number) => this.apply(number));
  }
}
