import { open } from 'node:fs/promises';
import type { LogSummary } from '@mcp-inspector/api';
import { decodeHeader } from '@mcp-inspector/log';
import type { StoredLog } from '@mcp-inspector/log/file';
import { shortName } from '../session/state.ts';
import { idOfLog } from './show-log.ts';

const HEAD_BYTES = 1 << 16;
const TAIL_BYTES = 1 << 10;
const PAST_LOGS_LISTED = 20;

/** Those that may be live, and the latest of the others. One that can't be read is left out. */
export async function summariesOf(logs: readonly StoredLog[]): Promise<LogSummary[]> {
  const summaries: LogSummary[] = [];
  for (const [position, log] of logs.entries()) {
    const summary = (log.writer || position < PAST_LOGS_LISTED) && (await summaryOf(log).catch(() => undefined));
    if (summary) summaries.push(summary);
  }
  return summaries.sort((a, b) => Number(b.isLive) - Number(a.isLive));
}

async function summaryOf({ path, bytes, modified, writer }: StoredLog): Promise<LogSummary> {
  const file = await open(path);
  try {
    const read = async (start: number, length: number): Promise<string> => {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, start);
      return buffer.toString('utf8', 0, bytesRead);
    };
    const head = await read(0, Math.min(bytes, HEAD_BYTES));
    const { name, target, source, pid } = decodeHeader(head.split('\n', 1)[0] ?? '');
    // Another process may have come to have the writer's id.
    const hasEnded = async (): Promise<boolean> =>
      /\n\{"t":[\d.]+,"kind":"end".*\n$/.test(await read(Math.max(0, bytes - TAIL_BYTES), TAIL_BYTES));
    const isLive = source === 'tap' && writer !== undefined && writer === pid && !(await hasEnded());
    return { id: idOfLog(path), name: name || shortName(target), target, modified, bytes, isLive };
  } finally {
    await file.close();
  }
}
