import { delay, type Outcome } from '@mcp-inspector/client';
import { LIST_KINDS, LISTS, type Log, LogFormatError, METHOD_NOT_FOUND } from '@mcp-inspector/log';
import { LogReader } from '@mcp-inspector/log/file';
import { sendProbes } from '@mcp-inspector/rules/probing';
import { UsageError } from '@mcp-inspector/target';
import type { OneShot } from '../one-shot.ts';

const UNDECLARED_LIST_MS = 2000;
const STREAM_ANSWER_MS = 1000;

/** Makes the traffic that the rules read. Resolves with the first list that failed, if one did. */
export async function exercise({ client, log, signal }: OneShot): Promise<Outcome | undefined> {
  const declared = LIST_KINDS.filter((kind) => client.declares(LISTS[kind].capability));
  const outcomes = await Promise.all(declared.map((kind) => client.list(kind, { signal })));
  const failed = outcomes.find(({ status, reply }) => status !== 'ok' && reply?.error?.code !== METHOD_NOT_FOUND);
  if (failed && !failed.reply) return failed;
  // Hosts never see the tools of a server that forgot to declare them.
  if (!declared.includes('tools')) await client.list('tools', { signal, timeoutMs: UNDECLARED_LIST_MS });
  await sendProbes(client);
  if (
    client.transport.listen &&
    !client.isModern &&
    client.settings.listen !== false &&
    !client.requests.ended.aborted
  ) {
    const answered = new AbortController();
    const unsubscribe = log.subscribe(({ entry }) => entry.kind === 'http-response' && answered.abort());
    void client.listen();
    await delay(STREAM_ANSWER_MS, answered.signal);
    unsubscribe();
  }
  return failed;
}

function openRecording(path: string): LogReader {
  try {
    return new LogReader(path);
  } catch (error) {
    if (!(error instanceof LogFormatError) || path.endsWith('.jsonl')) throw error;
    throw new UsageError(`${error.message}\nTo check a server, put "--" before its command.`);
  }
}

/** A whole recording, and what in it can't be checked. */
export function readRecording(path: string): { log: Log; gaps: string[] } {
  const reader = openRecording(path);
  while (reader.readSlice());
  reader.finish();
  const { log } = reader;
  let [starts, hasTraffic] = [0, false];
  for (let seq = 0; seq < log.length; seq++) {
    const kind = log.index.kind.get(seq);
    if (kind === 'process' && !log.index.isProbe(seq) && log.read(seq).entry.kind === 'start') starts++;
    hasTraffic ||= kind !== 'app' && kind !== 'model' && log.index.dir.get(seq) === 'in';
  }
  if (!hasTraffic)
    throw new UsageError(
      `${path} holds nothing that the server sent, so there is nothing to check. "mcp-inspector open" shows what it does hold.`,
    );
  const gaps = [
    ...reader.problems.map((problem) => `${problem} A missing request can make its reply look wrong.`),
    ...(starts > 1 ? [`The server was started ${starts} times. The findings are those of the last run.`] : []),
  ];
  return { log, gaps };
}
