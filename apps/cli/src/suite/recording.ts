import type { Log } from '@mcp-inspector/log';
import { LogReader } from '@mcp-inspector/log/file';
import { counted } from '../check/report.ts';
import { warn } from '../terminal/style.ts';

/** All of a recording, with a warning if some of it is lost. */
export function wholeRecording(path: string): Log {
  const reader = new LogReader(path);
  while (reader.readSlice());
  reader.finish();
  const { log } = reader;
  let damaged = 0;
  for (let seq = 0; seq < log.length; seq++) if (log.index.kind.get(seq) === 'damaged') damaged++;
  if (damaged > 0) warn(`${counted(damaged, 'line')} of ${path} can't be read. "mcp-inspector open" shows which.`);
  return log;
}
