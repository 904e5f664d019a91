import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type CloseOptions, causeOf, delay, Failure, type Outgoing, type Transport } from '@mcp-inspector/client';
import type { Emit, EndEntry } from '@mcp-inspector/log';
import { type CommandTarget, maskTarget, type Server } from '@mcp-inspector/target';
import spawn from 'cross-spawn';
import which from 'which';
import { environmentFor } from './environment.ts';
import { readMessages, readStderr, writeMessage } from './lines.ts';
import { Pacer } from './pacer.ts';
import { ProcessTree } from './process-tree.ts';

const WAIT_AFTER_EOF_MS = 1000;
const HURRIED_WAIT_AFTER_EOF_MS = 100;
/** A process outside the tree may hold the pipes open for ever. */
const WAIT_FOR_PIPES_MS = 1000;

type Exit = Pick<EndEntry, 'exitCode' | 'signal' | 'error'>;

const running = new Set<ProcessTree>();
const killAll = (): void => {
  for (const tree of running) tree.kill();
};

/** A server as a child process. */
export class StdioTransport implements Transport {
  readonly name = 'stdio';
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly tree: ProcessTree | undefined;
  private readonly pacer: Pacer;
  private readonly exited: Promise<Exit>;
  private readonly ended: Promise<void>;
  private closing: CloseOptions | undefined;

  /** Throws a `Failure` if there is nothing to start. */
  constructor(
    server: Server & { target: CommandTarget },
    private readonly emit: Emit,
  ) {
    const { command, args } = server.target;
    const { variables, withheld, path } = environmentFor(server.target);
    const cwd = resolve(server.target.cwd ?? '.');
    const executable =
      which.sync(/[\\/]/.test(command) ? resolve(cwd, command) : command, { path, nothrow: true }) ?? undefined;
    const logStart = (pid?: number): void =>
      emit({
        kind: 'start',
        transport: 'stdio',
        target: maskTarget(server),
        process: { pid, executable, cwd, path, withheld },
      });
    try {
      if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
        throw new Failure('NO_FOLDER', `The folder ${cwd} does not exist.`);
      const options = { cwd, env: variables, detached: process.platform !== 'win32', windowsHide: true };
      this.child = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    } catch (error) {
      logStart();
      throw error;
    }
    const { child } = this;
    logStart(child.pid);
    this.pacer = new Pacer(emit);
    this.tree = child.pid === undefined ? undefined : new ProcessTree(child.pid, () => this.isRunning);
    if (running.size === 0) process.once('exit', killAll);
    if (this.tree) running.add(this.tree);
    // Writing to a server that has gone fails, and its exit is the news.
    child.stdin.on('error', () => {});
    this.exited = new Promise((settle) => {
      child.on('exit', (exitCode, signal) => settle({ exitCode: exitCode ?? undefined, signal: signal ?? undefined }));
      child.on('error', (error) => settle({ error: spawnCause(command, error) }));
    });
    this.ended = this.watch(
      Promise.all([readMessages(child.stdout, emit, this.pacer), readStderr(child.stderr, emit, this.pacer)]),
    );
  }

  send(outgoing: Outgoing): Promise<void> {
    return writeMessage(this.child.stdin, this.emit, outgoing);
  }

  /** Closes stdin, waits, then sends TERM and at last KILL to the whole tree. */
  async close(options: CloseOptions = {}): Promise<void> {
    if (this.isRunning && !this.closing) {
      this.closing = options;
      this.tree?.takeStock();
      this.child.stdin.end();
      const stopped = await within(options.hurry ? HURRIED_WAIT_AFTER_EOF_MS : WAIT_AFTER_EOF_MS, this.exited);
      if (!stopped) await this.tree?.terminate();
    }
    await this.ended;
  }

  private get isRunning(): boolean {
    return this.child.pid !== undefined && this.child.exitCode === null && this.child.signalCode === null;
  }

  private async watch(drained: Promise<unknown>): Promise<void> {
    const exit = await this.exited;
    const { closing, child, tree } = this;
    this.pacer.release();
    await tree?.terminate();
    if (tree) running.delete(tree);
    if (running.size === 0) process.off('exit', killAll);
    await within(WAIT_FOR_PIPES_MS, drained);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    await drained;
    this.emit({
      kind: 'end',
      by: closing ? 'client' : 'server',
      ...exit,
      error: closing?.error ?? exit.error,
      probe: closing?.probe,
    });
  }
}

/** Whether `work` finished in time. */
async function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  const finished = new AbortController();
  void work.finally(() => finished.abort());
  await delay(ms, finished.signal);
  return finished.signal.aborted;
}

function spawnCause(command: string, error: Error): EndEntry['error'] {
  const { code, message } = causeOf(error);
  if (code === 'ENOENT') return { code, message: `The command "${command}" was not found.` };
  return { code, message: code === 'EACCES' ? `The command "${command}" may not be run: permission denied.` : message };
}

export function isInstalled(command: string, path: string): boolean {
  return which.sync(command, { path, nothrow: true }) !== null;
}
