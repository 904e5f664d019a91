import { readFileSync } from 'node:fs';

/** A file's text, without its byte order mark. Bytes that are not UTF-8 are an error, since writing back would lose them. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);

/** For an error in reading or decoding a file: throws why that failed, unless there is simply no such file. */
export function unlessAbsent(error: unknown, path: string, Fault: new (message: string) => Error): undefined {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
  if (code === 'EISDIR') throw new Fault(`${path} is a folder, not a file.`);
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw new Fault(`${path} is not UTF-8. Save it as UTF-8.`);
  throw new Fault(`${path} can't be read: ${message}`);
}

export interface TextFile {
  text: string;
  /** The byte order mark that stood before the text, or nothing. */
  mark: string;
}

export function readTextFile(path: string, Fault: new (message: string) => Error): TextFile | undefined {
  try {
    const bytes = readFileSync(path);
    return { text: decodeText(bytes), mark: bytes.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '' };
  } catch (error) {
    return unlessAbsent(error, path, Fault);
  }
}
