// Lists what a file holds, and declares only that: `node catalog.js FILE`, with `{"tools": […], "prompts": […]}` in it.
import { readFileSync } from 'node:fs';
import { initializeResult, serve } from './wire.js';

const lists = Object.entries(JSON.parse(readFileSync(process.argv[2], 'utf8')));

serve({
  initialize: () => initializeResult('catalog', Object.fromEntries(lists.map(([kind]) => [kind, {}]))),
  ...Object.fromEntries(lists.map(([kind, items]) => [`${kind}/list`, () => ({ [kind]: items })])),
});
