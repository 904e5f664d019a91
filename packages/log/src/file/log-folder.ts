import { readdir, rm, stat } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { statePath } from '@mcp-inspector/state';
import { maskTarget, type Server, secretsOf } from '@mcp-inspector/target';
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
  store.marks.learn(secretsOf(server));
  return new Log(header, store) as FileLog;
}

type Source = LogHeader['source'];

/** Taps have a folder of their own, so that watching for them is not woken by the inspector's own traffic. */
export const logFolder = (source: Source): string => statePath('logs', source === 'tap' ? 'taps' : '');

let logsCreated = 0;

/** The name holds the writer's process id, which tells other processes whether the log is in use. */
export function newLogPath(source: Source = 'inspector'): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(logFolder(source), `${time}_${process.pid}_${++logsCreated}.jsonl`);
}

export interface StoredLog {
  path: string;
  bytes: number;
  modified: number;
  /** The process that made it, if that still runs. */
  writer: number | undefined;
}

/** Undefined for a file that is gone, or is not named as the state folder's logs are. */
export async function storedLog(path: string): Promise<StoredLog | undefined> {
  const pid = Number(/Z_([1-9]\d*)_\d+\.jsonl$/.exec(path)?.[1]);
  const stats = pid > 0 && (await stat(path).catch(() => undefined));
  if (!stats) return undefined;
  const isSinceBoot = stats.mtimeMs > Date.now() - (uptime() + 1) * 1000;
  return { path, bytes: stats.size, modified: stats.mtimeMs, writer: isSinceBoot && isRunning(pid) ? pid : undefined };
}

/** The logs in the state folder, newest first. */
export async function storedLogs(...sources: Source[]): Promise<StoredLog[]> {
  const logs: (StoredLog | undefined)[] = [];
  for (const folder of sources.map(logFolder)) {
    for (const name of await readdir(folder).catch(() => [])) logs.push(await storedLog(join(folder, name)));
  }
  return logs.filter((log) => log !== undefined).sort((a, b) => b.modified - a.modified);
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
  const logs = await storedLogs('inspector', 'tap');
  let total = logs.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { path, bytes, modified, writer } of logs.reverse()) {
    if (writer || (total <= MAX_TOTAL_BYTES && Date.now() - modified <= MAX_AGE_MS)) continue;
    await rm(path).catch(() => {});
    total -= bytes;
  }
}
