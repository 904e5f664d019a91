import { type Cases, legacy, modern } from '../../testing/script.ts';

const note = { uri: 'note://1', name: 'one' };

export const cases: Cases = {
  valid: {
    'a field that the revision doesn’t know yet': legacy({ revision: '2024-11-05' }).tool({ annotations: [] }),
    'any output schema in 2026-07-28': modern().tool({ outputSchema: { type: 'array' } }),
  },
  invalid: [
    [
      'error: "annotations" is an array; it must be an object. at result.resources.1.annotations',
      legacy().ask('resources/list', {}, { resources: [note, { ...note, annotations: [] }] }),
    ],
    ['"inputSchema" is missing', legacy().tool({ inputSchema: undefined })],
    ['at result.tools.0.inputSchema.type', legacy().tool({ inputSchema: {} })],
    ['at result.tools.0.outputSchema.type', legacy().tool({ outputSchema: { type: 'array' } })],
    ['A list entry is null', legacy().tools(null)],
    [
      '"required" is the string "yes"',
      legacy().ask('prompts/list', {}, { prompts: [{ name: 'p', arguments: [{ name: 'a', required: 'yes' }] }] }),
    ],
  ],
};
