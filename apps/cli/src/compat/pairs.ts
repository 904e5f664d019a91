import { asObject, type Json, type JsonObject, parse, stringify } from '@mcp-inspector/json';
import { argumentsFrom, pairFrom } from '../calling.ts';

export const metadataFrom = (words: string[]): JsonObject =>
  Object.fromEntries(words.map(pairFrom).map(([key, text]) => [key, jsonOrText(text)]));

/** Converts by the schema. Scripts also write `zip='"10001"'` to get a string, whose quotes are no part of it. */
export async function toolArgumentsFrom(schema: Json, words: string[]): Promise<string> {
  const pairs = [...new Map(words.map(pairFrom))];
  const converted = asObject(parse(await argumentsFrom(schema, pairs, { asOfficial: true })));
  const unquoted = pairs.map(([key, text]) => {
    const json = jsonOrText(text);
    return [key, typeof json === 'string' && converted[key] === text ? json : converted[key]];
  });
  return stringify(Object.fromEntries(unquoted));
}

function jsonOrText(text: string): Json {
  try {
    return parse(text);
  } catch {
    return text;
  }
}
