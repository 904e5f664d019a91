import { type Cases, modern } from '../../testing/script.ts';

const resultType = 'input_required';

export const cases: Cases = {
  valid: {
    'state alone': modern().call({ resultType, requestState: 's' }),
  },
  invalid: [
    ['error: An input_required result has neither', modern().call({ resultType })],
    ['tools/list can’t be answered', modern().ask('tools/list', {}, { resultType, requestState: 's' })],
    ['"method" is the string "ping"', modern().call({ resultType, inputRequests: { a: { method: 'ping' } } })],
  ],
};
