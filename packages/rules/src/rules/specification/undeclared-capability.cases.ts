import { type Cases, legacy, modern } from '../../testing/script.ts';

const roots = { resultType: 'input_required', inputRequests: { a: { method: 'roots/list' } } };

export const cases: Cases = {
  valid: {
    'what was declared': legacy({ clientCapabilities: { roots: {} } })
      .tool()
      .notify('tools/list_changed')
      .server({ id: 1, method: 'roots/list' }),
    'an empty list of what was not': legacy({ capabilities: {} }).tools(),
    'input that the request declared': modern({ clientCapabilities: { roots: {} } }).call(roots),
  },
  invalid: [
    ['error: The server has tools but doesn’t declare "tools"', legacy({ capabilities: {} }).tool()],
    [
      'error: The server sent a log message',
      legacy({ capabilities: {} }).notify('message', { level: 'info', data: '' }),
    ],
    ['warning: The server sent notifications/prompts/list_changed', legacy().notify('prompts/list_changed')],
    ['error: The server asked for roots/list', legacy().server({ id: 1, method: 'roots/list' })],
    [
      'warning: The server asked for roots/list',
      legacy({ revision: '2025-03-26' }).server({ id: 1, method: 'roots/list' }),
    ],
    ['at result.inputRequests.a', modern().call(roots)],
  ],
};
