import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const SUITE = 'mcp-suite.json';

/** Writes the sandbox's suite, from its calls or its whole text. */
export const writeSuite = (sandbox, calls) =>
  writeFileSync(
    join(sandbox.folder, SUITE),
    typeof calls === 'string' ? calls : JSON.stringify({ version: 1, calls }, null, 2),
  );

export const suiteText = (sandbox, name = SUITE) => readFileSync(join(sandbox.folder, name), 'utf8');

export const saying = (text) => ({ result: { content: [{ type: 'text', text }] } });
