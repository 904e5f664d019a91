// Lists that are paged or malformed: `node lists.js paged|looping|messy|many`.
import { initializeResult, serve, text } from './wire.js';

const tool = (name, more) => ({ name, description: `The tool ${name}.`, inputSchema: { type: 'object' }, ...more });

const LISTS = {
  // An empty string is a cursor too.
  paged: ({ cursor }) =>
    ({
      undefined: { tools: [tool('one')], nextCursor: '' },
      '': { tools: [tool('two')], nextCursor: 'last' },
      last: { tools: [tool('three')] },
    })[cursor],
  looping: ({ cursor }) => ({ tools: [tool(cursor ? 'again' : 'first')], nextCursor: 'same' }),
  messy: () => ({
    tools: [
      tool('a', { vendorField: 'kept' }),
      tool('a'),
      tool('b'),
      { description: 'nameless' },
      42,
      { name: 'no_schema' },
    ],
  }),
  many: () => ({ tools: Array.from({ length: 5000 }, (_, n) => tool(`tool_${String(n).padStart(4, '0')}`)) }),
};

serve({
  initialize: () => initializeResult('lists'),
  'tools/list': LISTS[process.argv[2]],
  'tools/call': ({ name }) => text(`${name} ran`),
});
