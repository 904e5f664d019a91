import { asArray, asString, isObject, type Json, stringify } from '@mcp-inspector/json';
import { keywordOf, type Parts } from './alternatives.ts';

const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'] as const;
type JsonType = (typeof TYPES)[number];

export type ShapeKind = JsonType | 'choice' | 'any';

export interface Choice {
  value: Json;
  /** The value as JSON. */
  text: string;
  title?: string;
}

/** For schemas that leave `type` out. */
const TELLING_KEYWORDS: [JsonType, string[]][] = [
  ['object', ['properties', 'additionalProperties', 'patternProperties', 'required']],
  ['array', ['items', 'prefixItems']],
  ['string', ['pattern', 'minLength', 'maxLength', 'format', 'contentEncoding']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
];

/** The types that every part allows. */
export function kindsOf(parts: Parts): ShapeKind[] {
  const lists = parts
    .map((part) => [part.type].flat().filter((type): type is JsonType => TYPES.includes(type as JsonType)))
    .filter((list) => list.length > 0);
  if (lists.length === 0) {
    const told = TELLING_KEYWORDS.find(([, keywords]) =>
      keywords.some((keyword) => keywordOf(parts, keyword) !== undefined),
    );
    return [told?.[0] ?? 'any'];
  }
  const allowed = [...new Set(lists.flat())].filter((type) =>
    lists.every((list) => list.includes(type) || (type === 'integer' && list.includes('number'))),
  );
  return allowed.filter((type) => type !== 'integer' || !allowed.includes('number'));
}

/** The values that every `const` and `enum` allows, if there is one. `title` names a lone value. */
export function choicesOf(parts: Parts, title: string | undefined): Choice[] | undefined {
  const [first, ...others] = parts
    .filter((part) => part.const !== undefined || Array.isArray(part.enum))
    .map((part) => {
      const values = part.const === undefined ? asArray(part.enum) : [part.const];
      const titles = part.enumNames === undefined && values.length === 1 ? [title] : asArray(part.enumNames);
      return values.map((value, index) => ({ value, text: stringify(value), title: asString(titles[index]) }));
    });
  const sets = others.map((list) => new Set(list.map(({ text }) => text)));
  return first?.filter(({ text }) => sets.every((set) => set.has(text)));
}

export function typeOf(value: Json): Exclude<JsonType, 'integer'> {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (isObject(value)) return 'object';
  if (typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'boolean' : 'number';
}

/** A value as a person types it: a string without its quotes. */
export const plainText = (value: Json): string => asString(value) ?? stringify(value);
