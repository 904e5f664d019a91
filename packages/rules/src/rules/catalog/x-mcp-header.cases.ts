import { type Cases, legacy, modern } from '../../testing/script.ts';

export const cases: Cases = {
  valid: {
    'a header on a string': modern().argument({ type: 'string', 'x-mcp-header': 'Zone' }),
  },
  invalid: [
    ['error: x-mcp-header must be on a string', modern().argument({ type: 'number', 'x-mcp-header': 'Zone' })],
    ['warning: x-mcp-header must be a header name', legacy().argument({ type: 'string', 'x-mcp-header': 'My zone' })],
    [
      '"api_key" looks like a credential',
      modern().tool({
        inputSchema: { type: 'object', properties: { api_key: { type: 'string', 'x-mcp-header': 'Key' } } },
      }),
    ],
  ],
};
