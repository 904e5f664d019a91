import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'arguments that match': legacy({ source: 'tap' }).argument({ type: 'integer' }).call({}, { a: 1 }),
    'what our own user sends': legacy().argument({ type: 'integer' }).call({}, { a: '1' }),
  },
  invalid: [
    [
      'warning: The client’s arguments break the tool’s inputSchema at arguments.a',
      legacy({ source: 'tap' }).argument({ type: 'integer' }).call({}, { a: '1' }),
    ],
  ],
};
