import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'none before 2026-07-28': legacy().call(),
    'the type of a declared extension': modern({
      capabilities: { extensions: { 'io.modelcontextprotocol/tasks': {} } },
    }).call({ resultType: 'task' }),
  },
  invalid: [
    ['error: "resultType" is missing', modern().call({ resultType: undefined })],
    ['the string "done"', modern().call({ resultType: 'done' })],
  ],
};
