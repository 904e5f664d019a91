import { LogReader } from '@mcp-inspector/log/file';
import { warn } from '../terminal/style.ts';

/** Reads all of a recording, with a warning if some of it is lost. */
export function wholeRecording(path: string): LogReader {
  const reader = new LogReader(path);
  while (reader.readSlice());
  reader.finish();
  for (const problem of reader.problems) warn(`${path}: ${problem}`);
  return reader;
}
