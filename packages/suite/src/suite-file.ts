import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readTextFile, updateText } from '@mcp-inspector/state';
import { UsageError } from '@mcp-inspector/target';
import schema from '../suite.schema.json' with { type: 'json' };
import { Editor } from './editor.ts';
import { decodeSuite, SUITE_VERSION, type Suite } from './suite.ts';

/** A copy stands beside each new suite: any path into our own installation would hold on one machine only. */
const SCHEMA_FILE = 'mcp-suite.schema.json';

const laidOut = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const NEW_SUITE = laidOut({ $schema: `./${SCHEMA_FILE}`, version: SUITE_VERSION, calls: [] });

/** Undefined if there is no such file, or nothing in it. */
export function readSuite(path: string): Suite | undefined {
  const text = readTextFile(path, UsageError)?.text;
  return text?.trim() ? decodeSuite(path, text) : undefined;
}

/** Edits the suite as it is on disk now, or starts one. A file that is not a valid suite is left as it is. */
export async function editSuite(path: string, edit: (suite: Suite, editor: Editor) => void): Promise<void> {
  const isNew = !readSuite(path);
  try {
    await mkdir(dirname(path), { recursive: true });
    // A file that `updateText` creates is private, and a suite is for sharing.
    await appendFile(path, '');
  } catch (error) {
    throw new UsageError(`${path} can't be written: ${(error as Error).message}`);
  }
  await updateText(path, () => {
    const suite = readSuite(path) ?? decodeSuite(path, NEW_SUITE);
    const editor = new Editor(suite.document);
    edit(suite, editor);
    return decodeSuite(path, editor.text).document.text;
  });
  // The suite works without its schema, and one that is there already may be the user's.
  if (isNew) await writeFile(join(dirname(path), SCHEMA_FILE), laidOut(schema), { flag: 'wx' }).catch(() => {});
}
