import { asArray, asObject, asString, type Json } from '@mcp-inspector/json';

/** A prompt's arguments as a schema. They are all strings. */
export function promptSchema(prompt: Json): Json {
  const listed = asArray(asObject(prompt).arguments)
    .map(asObject)
    .filter(({ name }) => typeof name === 'string');
  const properties = listed.map(({ name, title, description }) => [
    name,
    { type: 'string', ...(asString(title) && { title }), ...(asString(description) && { description }) },
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: listed.filter(({ required }) => required === true).map(({ name }) => name as string),
  };
}
