import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const WIRE = new URL('../servers/wire.js', import.meta.url).href;

/** Writes `server.mjs` into the sandbox. Each of its starts adds a line to `starts.txt`. */
export function saveServer(sandbox, { answer = 'first', required = [], extra = '', prelude = '' } = {}) {
  const source = `
    import { appendFileSync, writeFileSync } from 'node:fs';
    import { setTimeout as sleep } from 'node:timers/promises';
    import { initializeResult, serve, text, toolMethods } from '${WIRE}';
    appendFileSync('starts.txt', 'started\\n');
    ${prelude}
    const inputSchema = { type: 'object', properties: { q: { type: 'string' } }, required: ${JSON.stringify(required)} };
    serve({
      initialize: () => initializeResult('edited'),
      ...toolMethods({
        look: { inputSchema, annotations: { readOnlyHint: true }, run: () => text('${answer} look') },
        act: { run: () => text('${answer} act') },
        slow: { run: () => sleep(1500, text('${answer} slow')) },
        ${extra}
      }),
    });`;
  writeFileSync(join(sandbox.folder, 'server.mjs'), source);
  return [process.execPath, 'server.mjs'];
}

export const startsOf = (sandbox) => readFileSync(join(sandbox.folder, 'starts.txt'), 'utf8').split('\n').length - 1;
