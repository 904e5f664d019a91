import { type Cases, legacy } from '../../testing/script.ts';

const text = '{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"caf\uFFFD"}}';

export const cases: Cases = {
  valid: {
    'a replacement character that was really sent': legacy().server(text),
  },
  invalid: [['error: A message is not UTF-8', legacy().add({ kind: 'message', dir: 'in', text, base64: '6Q==' })]],
};
