import { readFile } from 'node:fs/promises';
import { decodeText, unlessAbsent } from '@mcp-inspector/state';
import { UsageError } from '@mcp-inspector/target';

/** The text of a file that the user wrote, or undefined if there is none. It may be huge or a pipe, so nothing waits. */
export function readUserFile(path: string): Promise<string | undefined> {
  return readFile(path)
    .then(decodeText)
    .catch((error: unknown) => unlessAbsent(error, path, UsageError));
}
