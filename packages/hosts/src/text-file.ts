import { readFile } from 'node:fs/promises';
import { UsageError } from '@mcp-inspector/target';

/** The text of a file that the user wrote, without its byte order mark, or undefined if there is no such file. */
export async function readUserFile(path: string): Promise<string | undefined> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    if (code === 'EISDIR') throw new UsageError(`${path} is a folder, not a file.`);
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new UsageError(`${path} is not UTF-8. Save it as UTF-8.`);
    throw new UsageError(`${path} can't be read: ${message}`);
  }
}
