import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Machine } from './entry.ts';

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), folder: process.cwd(), env: process.env };
}

/** A path as a config file gives it: absolute, relative to `folder`, or starting with `~`. */
export function pathIn(folder: string, path: string, { home }: Machine): string {
  return resolve(
    folder,
    path.replace(/^~(?=$|[\\/])/, () => home),
  );
}
