import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import type { EndEntry } from '@mcp-inspector/log';
import { type CommandTarget, maskTarget, secretsOf } from '@mcp-inspector/target';
import { environmentFor } from '@mcp-inspector/transports';
import spawn from 'cross-spawn';
import { relay } from './relay.ts';
import { complain, TapLog, type TapOptions } from './tap-log.ts';

const PASSED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;
/** A process that the server left behind may hold its pipes open for ever. */
const WAIT_FOR_PIPES_MS = 1000;
/** As a shell exits. */
const [NOT_RUNNABLE, NOT_FOUND, SIGNALLED] = [126, 127, 128];

type Exit = Pick<EndEntry, 'exitCode' | 'signal' | 'error'>;

/** Makes this process stand in for a server: the same bytes, environment, signals and end. */
export async function tapStdio([command = '', ...args]: readonly string[], options: TapOptions): Promise<never> {
  const child = spawn(command, args, { windowsHide: true }) as ChildProcessWithoutNullStreams;
  const exited = exitOf(child, command);
  let by: EndEntry['by'] = 'server';
  process.stdin.on('end', () => {
    by = 'client';
  });
  for (const signal of PASSED_SIGNALS) {
    process.on(signal, () => {
      by = 'client';
      // With the server gone, the signal is for a tap that waits for its host to read.
      if (child.exitCode !== null || child.signalCode !== null) exitLike({ signal });
      child.kill(signal);
    });
  }

  const log = startLog({ type: 'command', command, args, cwd: process.cwd() }, child.pid, options);
  const relays = [
    relay(process.stdin, child.stdin, log, 'out'),
    relay(child.stdout, process.stdout, log, 'in'),
    relay(child.stderr, process.stderr, log, 'stderr'),
  ];
  process.stdin.on('end', () => child.stdin.end());

  const exit = await exited;
  const end = { kind: 'end', by, ...exit } as const;
  await Promise.all([child.stdout, child.stderr].map(drained));
  for (const flush of relays) flush();
  log.emit(end);
  log.flush();
  if (exit.error) complain(exit.error.message);
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  return exitLike(exit);
}

function startLog(target: CommandTarget, pid: number | undefined, options: TapOptions): TapLog {
  // With these, our own connection can start the server just as the host did.
  const { variables: env, path } = environmentFor({ ...target, inherit: Object.keys(process.env) });
  const log = new TapLog(target, options, secretsOf({ target: { ...target, env } }));
  log.emit({
    kind: 'start',
    transport: 'stdio',
    target: maskTarget({ target: { ...target, env } }),
    process: { pid, cwd: process.cwd(), path, withheld: [] },
  });
  return log;
}

function exitOf(child: ChildProcessWithoutNullStreams, command: string): Promise<Exit> {
  return new Promise((settle) => {
    child.on('exit', (exitCode, signal) => settle({ exitCode: exitCode ?? undefined, signal: signal ?? undefined }));
    child.on('error', ({ code = 'FAILED' }: NodeJS.ErrnoException) => {
      const why =
        code === 'ENOENT' ? "was not found on the host's PATH. Give its whole path" : `can't be run (${code})`;
      settle({ error: { code, message: `The command "${command}" ${why}.` } });
    });
  });
}

/** Resolves when the stream has closed, or has had its time. Time in which the host isn't reading doesn't count. */
function drained(stream: Readable): Promise<void> {
  return new Promise((resolve) => {
    if (stream.closed) return resolve();
    const timer = setTimeout(() => (stream.isPaused() ? timer.refresh() : resolve()), WAIT_FOR_PIPES_MS);
    stream.on('resume', () => timer.refresh()).on('close', resolve);
  });
}

function exitLike({ exitCode, signal, error }: Exit): never {
  if (error) process.exit(error.code === 'ENOENT' ? NOT_FOUND : NOT_RUNNABLE);
  if (signal === undefined) process.exit(exitCode);
  process.removeAllListeners(signal).kill(process.pid, signal);
  // Node ignores a few signals, such as SIGPIPE.
  process.exit(SIGNALLED + constants.signals[signal as NodeJS.Signals]);
}
