import { type Cases, legacy } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    both: legacy().call({ structuredContent: { ok: true } }),
    neither: legacy().call({ content: [] }),
  },
  invalid: [
    [
      'info: The result has "structuredContent" but an empty "content"',
      legacy().call({ content: [], structuredContent: { ok: true } }),
    ],
  ],
};
