import { homedir } from 'node:os';
import type { Machine } from './entry.ts';

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), folder: process.cwd(), env: process.env };
}
