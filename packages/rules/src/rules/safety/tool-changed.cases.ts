import { type Cases, legacy, tool } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'keys in another order': legacy().argument({ type: 'string', title: 'A' }).argument({ title: 'A', type: 'string' }),
    'a change across a restart': legacy().tool().start().tool({ description: 'Subtracts.' }),
    'two tools of one name': legacy().tools(tool(), tool({ description: 'Subtracts.' })),
  },
  invalid: [
    ['warning: The tool’s "description" changed', legacy().tool().tool({ description: 'Subtracts.' })],
    [
      '"inputSchema" changed',
      legacy()
        .argument({ enum: [1, 2] })
        .argument({ enum: [1, 3] })
        .argument({ enum: [1, 3] }),
    ],
  ],
};
