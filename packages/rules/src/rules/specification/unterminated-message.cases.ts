import { type Cases, legacy, type Script } from '../../testing/script.ts';

const cutShort = (text: string): Script => legacy().add({ kind: 'message', dir: 'in', text, unterminated: true });

export const cases: Cases = {
  valid: {
    'a print with no newline, which has its own rule': cutShort('working...'),
  },
  invalid: [
    ['error: A message has no newline', cutShort('{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}')],
  ],
};
