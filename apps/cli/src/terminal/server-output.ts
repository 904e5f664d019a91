import { asString, stringify } from '@mcp-inspector/json';
import { type Log, type LogRecord, type Progress, withoutColour } from '@mcp-inspector/log';
import { isAsking, printAbovePrompt } from './prompt.ts';
import { harmless, oneLine, paint, printError, warn } from './style.ts';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[2K';

/**
 * Shows on stderr what a server says beside its replies: its stderr, log messages, stray output and progress. Call it
 * after the handshake, by which time it is known what the probe caused. Returns what stops it.
 */
export function showServerOutput(log: Log): () => void {
  let barShown = false;
  const clearBar = (): void => {
    if (barShown) process.stderr.write(CLEAR_LINE);
    barShown = false;
  };
  const show = (record: LogRecord): void => {
    if (log.index.isProbe(record.seq)) return;
    const { progress } = log.runs.get(log.index.run.get(record.seq) ?? -1) ?? {};
    clearBar();
    if (
      progress &&
      process.stderr.isTTY &&
      !isAsking() &&
      record.frame?.messages[0]?.method === 'notifications/progress'
    ) {
      barShown = true;
      process.stderr.write(progressLine(progress).slice(0, (process.stderr.columns || 80) - 1));
    } else {
      printAbovePrompt(() => printRecord(record));
    }
  };
  for (let seq = 0; seq < log.length; seq++) {
    if (log.index.kind.get(seq) !== 'response' || !log.isCleanMessage(seq)) show(log.read(seq));
  }
  const unsubscribe = log.subscribe(show);
  return () => {
    unsubscribe();
    clearBar();
  };
}

function printRecord({ entry, frame }: LogRecord): void {
  const { dim } = paint(process.stderr);
  if (entry.kind === 'stderr') printError(dim(harmless(withoutColour(entry.text))));
  if (entry.kind === 'note' && entry.level !== 'info') warn(entry.text);
  if (entry.kind !== 'message' || entry.dir !== 'in' || !frame) return;
  if (frame.stray !== undefined) {
    const harm =
      frame.messages.length > 0
        ? 'with no newline, so real hosts lose the reply behind it and hang'
        : 'which is no MCP message';
    warn(`The server wrote ${JSON.stringify(frame.stray.slice(0, 200))}, ${harm}. Write such output to stderr.`);
  }
  for (const { method, params } of frame.messages) {
    if (method === 'notifications/message')
      printError(dim(harmless(`[${asString(params.level)}] ${asString(params.data) ?? stringify(params.data)}`)));
  }
}

function progressLine({ progress, total, message }: Progress): string {
  const filled = total ? Math.max(0, Math.min(BAR_WIDTH, Math.round((progress / total) * BAR_WIDTH))) : undefined;
  const bar =
    filled === undefined
      ? `${progress}`
      : `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${progress}/${total}`;
  return `${bar} ${oneLine(message ?? '')}`;
}
