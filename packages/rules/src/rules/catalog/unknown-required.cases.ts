import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a name that a branch requires': legacy().argument(
      {},
      { oneOf: [{ properties: { b: {} }, required: ['a', 'b'] }] },
    ),
    'a name that a reference describes': legacy().argument({}, { allOf: [{ $ref: '#/$defs/b' }], required: ['b'] }),
  },
  invalid: [
    [
      'warning: "user_id" is required but is not among the properties. at result.tools.0.inputSchema.required.0 Did you mean "userId"?',
      legacy().tool({ inputSchema: { type: 'object', properties: { userId: {} }, required: ['user_id'] } }),
    ],
  ],
};
