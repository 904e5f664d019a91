import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delay } from '@mcp-inspector/client';

const WAIT_AFTER_TERM_MS = 1500;
const POLL_MS = 10;

/**
 * A server and all that it started. On POSIX the server leads a process group of its own. Linux also shows the
 * descendants that left the group; Windows ends a tree by itself.
 */
export class ProcessTree {
  private strays: number[] = [];

  constructor(
    private readonly pid: number,
    private readonly isRunning: () => boolean,
  ) {}

  /** Call this while the server still runs: once it is gone, its children have other parents. */
  takeStock(): void {
    if (process.platform === 'linux') this.strays = descendantsOf(this.pid);
  }

  async terminate(): Promise<void> {
    if (!this.signal('SIGTERM')) return;
    for (let waited = 0; waited < WAIT_AFTER_TERM_MS && this.signal(0); waited += POLL_MS) await delay(POLL_MS);
    this.kill();
  }

  kill(): void {
    this.signal('SIGKILL');
  }

  /** Returns whether any process was there to get it. */
  private signal(signal: NodeJS.Signals | 0): boolean {
    if (process.platform === 'win32') {
      // Windows soon gives the id of a process that has ended to another.
      if (signal !== 0 && this.isRunning())
        spawnSync('taskkill', ['/pid', String(this.pid), '/t', '/f'], { windowsHide: true });
      return false;
    }
    this.strays = this.strays.filter((pid) => send(pid, 0));
    return [-this.pid, ...this.strays].filter((pid) => send(pid, signal)).length > 0;
  }
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

function descendantsOf(pid: number): number[] {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((thread) =>
      readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8'),
    );
    const children = lists.join(' ').split(' ').filter(Boolean).map(Number);
    return children.flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}
