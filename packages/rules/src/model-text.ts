import { asArray, asObject, type JsonObject, type JsonPath } from '@mcp-inspector/json';
import type { Handlers } from './rule.ts';

/** Calls `check` with each text that a server puts before a model without being called: names, descriptions, instructions. */
export function modelText(check: (text: string, path: JsonPath) => void): Handlers {
  function checkFields(fields: JsonObject, names: string[], ...path: JsonPath): void {
    for (const name of names) {
      const text = fields[name];
      if (typeof text === 'string') check(text, [...path, name]);
    }
  }
  return {
    handshake: (result) => checkFields(result, ['instructions']),
    item({ fields }) {
      checkFields(fields, ['name', 'title', 'description']);
      for (const [index, argument] of asArray(fields.arguments).entries())
        checkFields(asObject(argument), ['description'], 'arguments', index);
    },
    schema: ({ schema }) => checkFields(schema, ['title', 'description']),
  };
}
