import { META } from '@mcp-inspector/log';
import { type Cases, legacy, modern } from '../../testing/script.ts';

const line = { level: 'info', data: 'Adding' };

export const cases: Cases = {
  valid: {
    'a log that was asked for': modern()
      .request('tools/call', { name: 'add', _meta: { [META.logLevel]: 'debug' } })
      .notify('message', line),
    'a log before 2026-07-28': legacy().notify('message', line),
  },
  invalid: [['error: The server sent a log message', modern().notify('message', line)]],
};
