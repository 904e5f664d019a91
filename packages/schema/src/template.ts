import { asObject, isObject, type Json } from '@mcp-inspector/json';
import { parseTemplate } from 'url-template';
import { plainText } from './kinds.ts';

const EXPRESSION = /\{([+#./;?&]?)([^{}]*)\}/g;
const VARIABLE = /^(?:\w|%[\da-f]{2})(?:\.?(?:\w|%[\da-f]{2}))*(?::[1-9]\d{0,3}|\*)?$/i;

const nameOf = (variable: string): string => variable.replace(/[:*].*/s, '');

/** The variables of an RFC 6570 template. One is optional if its operator leaves no trace of it when it is unset. */
export function templateSchema(uriTemplate: string): Json {
  const properties = new Map<string, Json>();
  const required = new Set<string>();
  for (const [, operator, variables = ''] of uriTemplate.matchAll(EXPRESSION)) {
    for (const variable of variables.split(',').filter(nameOf)) {
      const name = nameOf(variable);
      properties.set(name, variable.endsWith('*') ? { type: 'array', items: { type: 'string' } } : { type: 'string' });
      if (operator === '' || operator === '+') required.add(name);
    }
  }
  return { type: 'object', properties: Object.fromEntries(properties), required: [...required] };
}

export function expandTemplate(uriTemplate: string, values: Json): string {
  const context = Object.create(null);
  for (const [name, value] of Object.entries(asObject(values))) context[name] = expandable(value);
  // The library counts a prefix in UTF-16 units, where the RFC counts characters.
  const inUnits = (_: string, name: string, length: string): string =>
    `${name}:${[...String(context[name])].slice(0, Number(length)).join('').length}`;
  const template = wellFormed(uriTemplate).replace(
    EXPRESSION,
    (_, operator: string, variables: string) => `{${operator}${variables.replace(/(?<=^|,)([^,:]+):(\d+)/g, inUnits)}}`,
  );
  return parseTemplate(template).expand(context);
}

/** Half a surrogate pair has no percent-encoding. */
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\ufffd');

/** Null, an empty list and an empty map count as unset. */
function expandable(value: Json): string | string[] | Record<string, string> | undefined {
  const text = (member: Json): string => wellFormed(plainText(member));
  if (!Array.isArray(value) && !isObject(value)) return value === null ? undefined : text(value);
  const entries = Object.entries(value).filter(([, member]) => member !== null);
  if (entries.length === 0) return undefined;
  if (Array.isArray(value)) return entries.map(([, member]) => text(member));
  return Object.fromEntries(entries.map(([key, member]) => [wellFormed(key), text(member)]));
}

/** Why the text is no RFC 6570 template, if it is none. */
export function templateProblem(uriTemplate: string): string | undefined {
  const literal = uriTemplate.replace(EXPRESSION, '_');
  if (literal.includes('{')) return 'A "{" is never closed.';
  if (literal.includes('}')) return 'A "}" closes nothing.';
  for (const [expression, , variables = ''] of uriTemplate.matchAll(EXPRESSION)) {
    const wrong = variables.split(',').find((variable) => !VARIABLE.test(variable));
    if (wrong === '') return `${expression} lacks a variable's name.`;
    if (wrong !== undefined) {
      return `"${wrong}" in ${expression} is no variable: a name has only letters, digits, "_" and ".", and may end in "*" or a length such as ":3".`;
    }
  }
  const stray = /[\p{Cc} "<>\\^`|]|%(?![\da-f]{2})/iu.exec(literal)?.[0];
  return stray && `${JSON.stringify(stray)} must be written as ${encodeURIComponent(stray)}.`;
}
