/** JSON text that `stringify` writes as it stands. It must be valid and on one line. */
export class RawJson {
  constructor(readonly text: string) {}
}

/** A number that a JavaScript number would spell differently: `9007199254740993`, `1.0`, `1e3`. */
export class ExactNumber extends RawJson {
  override valueOf(): number {
    return Number(this.text);
  }

  override toString(): string {
    return this.text;
  }
}

export type Json = null | boolean | number | string | RawJson | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof RawJson);
}

/** Reading untrusted data: anything of another type counts as empty or absent. */
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asArray = (value: unknown): Json[] => (Array.isArray(value) ? value : []);
export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
export const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' || value instanceof ExactNumber ? Number(value) : undefined;

export function numberFrom(digits: string): number | ExactNumber {
  const number = Number(digits);
  return String(number) === digits ? number : new ExactNumber(digits);
}

/** Compact JSON with every digit kept. As in `JSON.stringify`, an undefined member is left out. */
export function stringify(value: unknown): string {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map(stringify).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? 'null';
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${stringify(member)}`).join(',')}}`;
}
