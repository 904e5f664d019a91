import { asArray, asObject, type Json, type JsonObject, stringify } from '@mcp-inspector/json';
import { listSome, shorten } from '../describe.ts';
import { typeOf } from '../kinds.ts';

const COMPARISONS: Record<string, string> = {
  minimum: 'at least',
  maximum: 'at most',
  exclusiveMinimum: 'more than',
  exclusiveMaximum: 'less than',
};
const UNITS: Record<string, string> = {
  Length: 'character',
  Items: 'item',
  Properties: 'key',
  Contains: 'matching item',
};

const withArticle = (type: Json): string =>
  type === 'null' ? type : `${/^[aio]/.test(String(type)) ? 'an' : 'a'} ${type}`;

/** What the schemas of some failed `type`, `const` and `enum` keywords would have taken, as one phrase. */
export function expectation(failures: { keyword: string; source: Json }[], value: Json): string {
  const types = new Set<string>();
  const listed = new Set<string>();
  for (const { keyword, source } of failures) {
    const wanted = asObject(source)[keyword] as Json;
    if (keyword === 'type') for (const type of [wanted].flat()) types.add(withArticle(type));
    else for (const each of keyword === 'enum' ? asArray(wanted) : [wanted]) listed.add(stringify(each));
  }
  const values = listed.size > 0 ? [`${listed.size > 1 ? 'one of ' : ''}${listSome([...listed], ', ')}`] : [];
  if (types.size + values.length === 0) return 'is not allowed';
  const shown = listed.size > 0 || typeOf(value) === 'number';
  return `must be ${[...values, ...types].join(' or ')}, not ${shown ? shorten(stringify(value)) : withArticle(typeOf(value))}`;
}

/** The rest of a sentence that starts with the name of the value. */
export function complaint(keyword: string, source: JsonObject): string {
  const argument = source[keyword];
  const [, end, counted = ''] = /^(min|max)([A-Z].*)/.exec(keyword) ?? [];
  if (end) {
    if (end === 'min' && Number(argument) === 1 && counted !== 'Contains') return 'must not be empty';
    return `must have at ${end === 'min' ? 'least' : 'most'} ${argument} ${UNITS[counted]}${Number(argument) === 1 ? '' : 's'}`;
  }
  if (keyword in COMPARISONS) {
    const bound = argument === true ? source[keyword.replace('exclusiveM', 'm')] : argument;
    return `must be ${COMPARISONS[keyword]} ${stringify(bound)}`;
  }
  switch (keyword) {
    case 'pattern':
      return `must match /${shorten(String(argument))}/`;
    case 'format':
      return `must be in the ${argument} format`;
    case 'uniqueItems':
      return 'must not hold the same item twice';
    case 'contains':
      return 'must hold an item that matches the schema under "contains"';
    case 'oneOf':
      return 'matches more than one branch of "oneOf"';
    default:
      if (source.not !== undefined) return `must not match ${shorten(stringify(source.not))}`;
      return source.multipleOf === undefined
        ? 'is not allowed'
        : `must be a multiple of ${stringify(source.multipleOf)}`;
  }
}
