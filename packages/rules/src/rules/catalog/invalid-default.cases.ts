import { type Cases, legacy } from '../../testing/script.ts';

const $defs = { Size: { enum: ['s', 'm'] } };

export const cases: Cases = {
  valid: {
    'null where it is allowed': legacy().argument(
      { anyOf: [{ $ref: '#/$defs/Size' }, { type: 'null' }], default: null },
      { $defs },
    ),
    'a reference to another argument': legacy().argument({ items: { $ref: '#' }, type: 'array', default: [{}] }),
  },
  invalid: [
    [
      'warning: The default breaks its own schema. The value must be an integer',
      legacy().argument({ type: 'integer', default: '5' }),
    ],
    ['str | None', legacy().argument({ type: 'string', default: null })],
    ['must be one of "s", "m"', legacy().argument({ $ref: '#/$defs/Size', default: 'xl' }, { $defs })],
  ],
};
