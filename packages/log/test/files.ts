import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LogReader } from '../src/file/index.ts';

export const VERSION_1 = readFileSync(join(import.meta.dirname, 'fixtures/version-1.jsonl'), 'utf8');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-inspector-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives what reads a file of any content to its end. Each log is good until the next is read. */
export function fileReader() {
  const path = join(temporaryFolder(), 'session.jsonl');
  let reader: LogReader | undefined;
  onTestFinished(() => reader?.log.store.close());
  return (content) => {
    reader?.log.store.close();
    writeFileSync(path, content);
    reader = new LogReader(path, 'session.jsonl');
    while (reader.readSlice());
    reader.finish();
    return reader;
  };
}

export const recordsIn = (log) => Array.from({ length: log.length }, (_, seq) => log.read(seq));
export const entriesIn = (log) => recordsIn(log).map(({ entry }) => entry);
