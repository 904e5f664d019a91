import { type Cases, legacy } from '../../testing/script.ts';

const batch = '[{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}]';

export const cases: Cases = {
  valid: {
    'a batch in 2025-03-26': legacy({ revision: '2025-03-26' }).server(batch),
    'a batch in reply to a batch': legacy()
      .client('[{"jsonrpc":"2.0","id":9,"method":"ping"}]')
      .server('[{"jsonrpc":"2.0","id":9,"result":{}}]'),
  },
  invalid: [['error: Messages were sent as a batch, which 2025-11-25', legacy().server(batch)]],
};
