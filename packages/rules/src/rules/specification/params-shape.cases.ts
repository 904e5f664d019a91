import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a log message with any data': legacy().notify('message', { level: 'info', data: null }),
  },
  invalid: [
    ['error: "level" is the string "warn"', legacy().notify('message', { level: 'warn', data: 'x' })],
    ['"progressToken" is missing', legacy().notify('progress', { progress: 1 })],
    [
      'at result.inputRequests.name.params.requestedSchema',
      modern().call({
        resultType: 'input_required',
        inputRequests: { name: { method: 'elicitation/create', params: { message: 'Name?' } } },
      }),
    ],
  ],
};
