import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const RESULTS = join(import.meta.dirname, '../node_modules/.cache/conformance/results');

/**
 * The suite starts all of a revision's adapters at once, and serves them from one process. Starved, that takes requests
 * out of order and fails the scenarios that measure time. So one adapter works at a time, until it exits.
 */
export async function waitForTurn() {
  const turn = join(RESULTS, 'turn');
  // It gives the path only if it made the folder.
  while (!mkdirSync(turn, { recursive: true })) await sleep(100);
  process.once('exit', () => rmdirSync(turn));
}
