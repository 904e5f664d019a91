import { createHash } from 'node:crypto';
import { watch } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Log, NewEntry } from '@mcp-inspector/log';
import { isRunning, LogReader, logFolder, storedLog } from '@mcp-inspector/log/file';
import { perSession, type Session } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

/** A killed writer leaves no trace in its file, so while one runs we ask the system now and then. */
export const WRITER_CHECK_MS = 1000;

/** Ends a recording of a connection that went on, which would otherwise look cut off. */
export const SAVED_WHILE_OPEN = {
  kind: 'note',
  level: 'info',
  code: 'saved',
  text: 'This recording was saved here, while the connection was open.',
} as const satisfies NewEntry;

export const idOfLog = (path: string): string => `log-${createHash('sha256').update(path).digest('hex').slice(0, 12)}`;

const readings = perSession(() => ({ caughtUp: Promise.resolve() }));

/** Resolves once all that the session's file held when it was opened is in its log. */
export const whenRead = (session: Session): Promise<void> => readings(session).caughtUp;

/** Opens a session on a log file, and starts nothing. Its rows show as they are read. */
export async function showLog(workspace: Workspace, file: string, name = file): Promise<Session> {
  const path = resolve(file);
  const writer = (await storedLog(path))?.writer;
  const open = workspace.sessions.get(idOfLog(path));
  if (open) return open;
  const reader = new LogReader(path, name);
  const { pid } = reader.log.header;
  // The page trusts a tap's variables as the user's own, so a file's word that it is one is not enough.
  const session = workspace.show(idOfLog(path), reader.log, dirname(path) === logFolder('tap') ? 'tap' : 'file');
  session.secretSources.push(() => reader.secrets);
  readings(session).caughtUp = new Promise((done) =>
    follow(session, reader, writer === pid ? writer : undefined, done),
  );
  return session;
}

/** Reads a slice in each turn of the event loop, and then whatever is added for as long as the writer runs. */
function follow(session: Session, reader: LogReader, writer: number | undefined, onCaughtUp: () => void): void {
  const { log } = reader;
  let turn: NodeJS.Immediate | undefined;
  let isStopped = false;
  const wake = (): void => {
    if (!isStopped) turn ??= setImmediate(read);
  };
  const timer = writer && setInterval(wake, WRITER_CHECK_MS).unref();
  const unwatch = writer && watchPath(log.store.path as string, wake);
  session.isGrowing = writer !== undefined;
  session.onClose(stop);
  wake();

  function read(): void {
    turn = undefined;
    const failures: string[] = [];
    try {
      // Asked first, so that what a writer adds just before it goes is still read.
      const isWritten = writer !== undefined && isRunning(writer);
      if (reader.readSlice()) wake();
      else if (isWritten && !(session.source === 'tap' && log.life.end !== undefined)) onCaughtUp();
      else failures.push(...finish());
    } catch (error) {
      stop();
      failures.push(`The rest of this file can't be read: ${(error as Error).message}`);
    }
    const problems = [...reader.problems, ...failures];
    if (isStopped || problems.join() !== session.problems.join()) session.changed();
    session.problems.splice(0, Number.POSITIVE_INFINITY, ...problems);
  }

  function finish(): string[] {
    stop();
    if (reader.finish() || !lacksEnd(log)) return [];
    const writer = log.header.source === 'tap' ? 'tap' : 'inspector';
    return [`This log has no end: the ${writer} was killed, or was still writing it. All up to then is kept.`];
  }

  function stop(): void {
    isStopped = true;
    session.isGrowing = false;
    clearImmediate(turn);
    clearInterval(timer);
    if (unwatch) unwatch();
    onCaughtUp();
  }
}

/** Whether the log stops in the middle of a connection, with nothing to say why. */
export function lacksEnd(log: Log): boolean {
  if (log.life.start === undefined || log.life.end !== undefined) return false;
  const { entry } = log.read(log.length - 1);
  return entry.kind !== 'note' || entry.code !== SAVED_WHILE_OPEN.code;
}

/** Returns what stops the watching, or undefined if the system can't watch this path. */
export function watchPath(path: string, onChange: (name: string | null) => void): (() => void) | undefined {
  try {
    const watcher = watch(path, { persistent: false }, (_, name) => onChange(name)).on('error', () => {});
    return () => watcher.close();
  } catch {
    return undefined;
  }
}
