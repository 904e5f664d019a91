import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { statePath } from '@mcp-inspector/state';
import { maskTarget, type Server } from '@mcp-inspector/target';
import { FORMAT, FORMAT_VERSION, type LogHeader } from '../format.ts';
import { Log } from '../log.ts';
import { FileStore } from './file-store.ts';

const MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_TOTAL_BYTES = 2 * 2 ** 30;

export interface FileLog extends Log {
  readonly store: FileStore;
}

export function newHeader(server: Server, source: LogHeader['source']): LogHeader {
  const created = new Date().toISOString();
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    source,
    created,
    name: server.name,
    target: maskTarget(server),
    origin: server.origin,
    pid: process.pid,
  };
}

/** With no path, the log lives in memory alone. */
export function createLog(server: Server, path?: string): FileLog {
  const header = newHeader(server, 'inspector');
  const store = FileStore.create(path);
  store.append(JSON.stringify(header));
  return new Log(header, store) as FileLog;
}

export const logFolder = (): string => statePath('logs');

let logsCreated = 0;

/** The name holds the writer's process id, which tells other processes whether the log is in use. */
export function newLogPath(): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(logFolder(), `${time}_${process.pid}_${++logsCreated}.jsonl`);
}

export interface StoredLog {
  path: string;
  bytes: number;
  modified: number;
  inUse: boolean;
}

/** The logs in the state folder, newest first. */
export async function storedLogs(): Promise<StoredLog[]> {
  const names = await readdir(logFolder()).catch(() => []);
  const logs = await Promise.all(
    names.map(async (name) => {
      const path = join(logFolder(), name);
      const writer = /_(\d+)_\d+\.jsonl$/.exec(name)?.[1];
      const stats = writer && (await stat(path).catch(() => undefined));
      return stats ? [{ path, bytes: stats.size, modified: stats.mtimeMs, inUse: isRunning(Number(writer)) }] : [];
    }),
  );
  return logs.flat().sort((a, b) => b.modified - a.modified);
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Deletes logs past the limits of age and size, oldest first, and never one in use. */
export async function pruneLogs(): Promise<void> {
  let total = 0;
  for (const { path, bytes, modified, inUse } of await storedLogs()) {
    total += bytes;
    if (!inUse && (total > MAX_TOTAL_BYTES || Date.now() - modified > MAX_AGE_MS)) await rm(path).catch(() => {});
  }
}
