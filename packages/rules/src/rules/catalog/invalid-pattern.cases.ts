import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'patterns with and without Unicode mode': legacy().argument({
      anyOf: [{ pattern: '^\\p{L}+$' }, { pattern: '^\\_[\\w-.]$' }],
    }),
  },
  invalid: [
    [
      'warning: A pattern is not a JavaScript regular expression. (?P<id>a)',
      legacy().argument({ pattern: '(?P<id>a)' }),
    ],
  ],
};
