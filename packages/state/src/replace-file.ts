import { randomBytes } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { PRIVATE_FILE } from './folder.ts';

/**
 * Replaces a file whole or not at all, through a link if it is one, and keeps its mode. The usual libraries for this
 * take a short write on a full disk for success, and so put half a file in its place.
 */
export async function replaceFile(path: string, text: string, exists: boolean): Promise<void> {
  const target = exists ? await realpath(path) : path;
  const mode = exists ? (await stat(target)).mode : PRIVATE_FILE;
  const temporary = `${target}.${randomBytes(4).toString('hex')}`;
  try {
    await writeFile(temporary, text, { mode, flag: 'wx', flush: true });
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}
