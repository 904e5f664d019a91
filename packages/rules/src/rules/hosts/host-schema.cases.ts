import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a union inside a property': legacy().argument({ oneOf: [{ type: 'string' }, { type: 'array', items: {} }] }),
    'anything in an output schema': legacy().tool({ outputSchema: { type: 'object', anyOf: [{ type: 'array' }] } }),
  },
  invalid: [
    [
      'warning: The input schema has "oneOf" at its root. Claude Code',
      legacy().argument({}, { oneOf: [{ required: ['a'] }] }),
    ],
    ['fails the whole chat request in VS Code', legacy().argument({ type: 'array' })],
    ['for the name of this argument', legacy().tool({ inputSchema: { type: 'object', properties: { 'ids[]': {} } } })],
    ['info: A property’s schema is the bare value true', legacy().argument(true)],
    ['info: Some Gemini clients refuse', legacy().argument({ const: 1 })],
  ],
};
