import { formatCount } from '@mcp-inspector/target';
import { type FSWatcher, watch } from 'chokidar';
import type { Sources } from './sources.ts';

const MAX_WATCHED_PATHS = 5000;
/** An editor's save is over at once. A build that has written several files may pause before the next. */
const QUIET_MS = { oneFile: 50, manyFiles: 300 };

export interface WatcherEvents {
  /** Is told each file that changes. False leaves the change out. */
  accept?(file: string): boolean;
  /** The first change of a burst. `settled` gives the burst's files, once it is over. */
  onBurst(settled: Promise<string[]>): void;
  /** Is told each file that is there at the start. */
  onFound?(file: string, modifiedMs: number): void;
  onProblem(message: string): void;
}

/** Reports changes to a server's sources, in bursts. */
export class SourceWatcher {
  /** Resolves once every file is being watched. */
  readonly ready: Promise<void>;
  private readonly watcher: FSWatcher;
  private burst: { files: Set<string>; timer?: NodeJS.Timeout; settle(files: string[]): void } | undefined;

  constructor(
    sources: Sources,
    private readonly events: WatcherEvents,
  ) {
    const watched = new Set<string>();
    let isScanning = true;
    this.watcher = watch(sources.roots, {
      depth: sources.depth,
      atomic: false,
      ignorePermissionErrors: true,
      followSymlinks: false,
      ignored: (path, stats) => {
        if (!stats || watched.has(path)) return false;
        if (stats.isDirectory() ? sources.isSkippedFolder(path) : !sources.isSource(path)) return true;
        if (watched.size === MAX_WATCHED_PATHS)
          events.onProblem(
            `Only ${formatCount(MAX_WATCHED_PATHS)} files and folders are watched. Narrow them with --watch-glob.`,
          );
        if (watched.size > MAX_WATCHED_PATHS && path !== sources.entry) return true;
        watched.add(path);
        return false;
      },
    });
    this.watcher.on('all', (event, file, stats) => {
      if (event.endsWith('Dir') || !sources.isSource(file)) return;
      if (isScanning && event === 'add') events.onFound?.(file, stats?.mtimeMs ?? 0);
      else if (events.accept?.(file) ?? true) this.addToBurst(file);
    });
    this.watcher.on('error', (error) => events.onProblem(`The sources can't be watched: ${(error as Error).message}`));
    this.ready = new Promise((resolve) =>
      this.watcher.once('ready', () => {
        isScanning = false;
        resolve();
      }),
    );
  }

  async close(): Promise<void> {
    clearTimeout(this.burst?.timer);
    this.burst?.settle([]);
    await this.watcher.close();
  }

  private addToBurst(file: string): void {
    if (!this.burst) {
      const settled = new Promise<string[]>((settle) => {
        this.burst = { files: new Set(), settle };
      });
      queueMicrotask(() => this.events.onBurst(settled));
    }
    const burst = this.burst as NonNullable<SourceWatcher['burst']>;
    burst.files.add(file);
    clearTimeout(burst.timer);
    burst.timer = setTimeout(
      () => {
        this.burst = undefined;
        burst.settle([...burst.files]);
      },
      burst.files.size > 1 ? QUIET_MS.manyFiles : QUIET_MS.oneFile,
    );
  }
}
