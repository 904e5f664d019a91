import { scrubber } from '@mcp-inspector/log';
import { addCalls, capture, notYetSaved, readSuite } from '@mcp-inspector/suite';
import { plural, UsageError } from '@mcp-inspector/target';
import { oneLine, print, warn } from '../terminal/style.ts';
import { wholeRecording } from './recording.ts';

/** Adds a recording's calls to a suite. Those that it has already stay as they are. */
export async function importCalls(path: string, recording: string): Promise<void> {
  const suite = readSuite(path);
  // A log from the state folder, such as a tap's, still has its secrets.
  const { log, secrets } = wholeRecording(recording);
  const scrub = scrubber(secrets);
  const captures = log.runs.all.flatMap((seq) => capture(log, seq, scrub) ?? []);
  if (captures.length === 0) {
    throw new UsageError(`${recording} has no answered call of a tool, resource or prompt, so nothing was written.`);
  }
  const unanswered = log.runs.all.length - captures.length;
  if (unanswered > 0) warn(`Left out ${plural(unanswered, 'call')} that got no reply.`);
  const fresh = notYetSaved(suite, captures);
  if (fresh.length > 0) await addCalls(path, fresh);
  const known = captures.length - fresh.length;
  print(oneLine(`Added ${plural(fresh.length, 'call')} to ${path}.${known > 0 ? ` It had ${known} already.` : ''}`));
}
