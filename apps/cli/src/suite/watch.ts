import { dirname, relative, resolve } from 'node:path';
import type { Target } from '@mcp-inspector/target';
import { LoopGuard, type Sources, SourceWatcher, sourcesOf } from '@mcp-inspector/watch';
import { CommandFailure, reportFailure } from '../failure.ts';
import { onSignal } from '../signals.ts';
import { oneLine, paint, printError, warn } from '../terminal/style.ts';

/** Its folder is what is watched, since an editor may replace the file, or it may not be there yet. */
function oneFile(path: string): Sources {
  const folder = dirname(path);
  return { roots: [folder], depth: 0, isSource: (file) => file === path, isSkippedFolder: (each) => each !== folder };
}

/** Calls `run` now, and again whenever the suite or one of the server's sources is saved. It ends only at Ctrl-C. */
export async function runOnEverySave(
  suite: string,
  target: Target,
  globs: readonly string[] | undefined,
  run: () => Promise<void>,
): Promise<void> {
  const sources = sourcesOf(target.type === 'command' ? target : { type: 'command', command: '', args: [] }, globs);
  const own = target.type === 'command' || globs ? sources : undefined;
  if (!own) warn("Only the suite is watched. Name the server's files with --watch-glob.");
  const guard = new LoopGuard(own?.entry);
  const bursts: Promise<string[]>[] = [];
  let wake = (): void => {};
  const events = {
    onBurst(settled: Promise<string[]>): void {
      bursts.push(settled);
      wake();
    },
    onProblem: warn,
  };
  const watchers = [
    new SourceWatcher(oneFile(resolve(suite)), events),
    ...(own ? [new SourceWatcher(own, { ...events, accept: (file) => guard.accept(file) })] : []),
  ];
  const { dim } = paint(process.stderr);
  // A run handles Ctrl-C too, and says nothing of one that comes while it closes its server.
  const interruption = new AbortController();
  const releaseSignals = onSignal(() => {
    interruption.abort(new CommandFailure('interrupted', 'Interrupted.', ''));
    wake();
  });
  const { signal } = interruption;
  try {
    await Promise.all(watchers.map(({ ready }) => ready));
    for (;;) {
      signal.throwIfAborted();
      await guard.during(run().catch((error) => signal.aborted || reportFailure(error, [])));
      signal.throwIfAborted();
      printError(dim('Waiting for a change. Ctrl-C ends this.'));
      if (bursts.length === 0) {
        await new Promise<void>((resume) => {
          wake = resume;
        });
      }
      signal.throwIfAborted();
      const files = new Set((await Promise.all(bursts.splice(0))).flat().map((file) => relative('.', file)));
      printError(dim(`\nChanged: ${oneLine([...files].join(', ')).slice(0, 200)}`));
    }
  } finally {
    releaseSignals();
    await Promise.all(watchers.map((watcher) => watcher.close()));
  }
}
