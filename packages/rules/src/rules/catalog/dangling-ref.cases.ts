import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'escaped pointers and recursion': legacy().argument(
      { $ref: '#/$defs/a~1b%20c' },
      { $defs: { 'a/b c': { items: { $ref: '#' } } } },
    ),
    'an anchor': legacy().argument({ $ref: '#box' }, { $defs: { box: { $anchor: 'box' } } }),
    'an embedded resource': legacy().argument({ $ref: 'urn:box' }, { $defs: { box: { $id: 'urn:box' } } }),
  },
  invalid: [
    ['error: The reference "#/$defs/Box" points at nothing', legacy().argument({ $ref: '#/$defs/Box' })],
    ['points at nothing', legacy().argument({ $ref: '#/constructor' })],
    [
      'warning: The reference "https://notes.example/box.json" points outside',
      legacy().argument({ $ref: 'https://notes.example/box.json' }),
    ],
  ],
};
