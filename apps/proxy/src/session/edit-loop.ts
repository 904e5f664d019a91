import { relative } from 'node:path';
import { type EditState, rerunKey } from '@mcp-inspector/api';
import { delay, toRunRequest } from '@mcp-inspector/client';
import { callOf } from '@mcp-inspector/log';
import type { LoopGuard, SourceWatcher } from '@mcp-inspector/watch';
import type { Live } from './live.ts';
import type { Session } from './session.ts';

const WATCH_DRAFT = 'restart on save';
/** Watching starts once the server is up, or after this long if it hangs. */
const LATEST_WATCH_MS = 1000;
const MOST_FILES_NAMED = 20;

export interface WatchOptions {
  restartsOnSave?: boolean;
  globs?: string[];
}

/** Edit, restart, run again: notices changes to a server's sources, and repeats the last call where that is safe. */
export class EditLoop {
  private restartsOnSave: boolean;
  private roots: string[] = [];
  private problem: string | undefined;
  private isWaiting = false;
  private readonly changedFiles = new Set<string>();
  private guard: LoopGuard | undefined;
  private readonly watcher: Promise<SourceWatcher | undefined> | undefined;
  private readonly closed = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly live: Live,
    /** Without it there are no sources of the user's to watch. */
    options: WatchOptions | undefined,
  ) {
    this.restartsOnSave = options?.restartsOnSave ?? session.preferences.drafts.get(WATCH_DRAFT) === true;
    this.watcher = options && this.watch(options.globs);
  }

  get state(): EditState {
    const { roots, restartsOnSave, isWaiting, problem } = this;
    const changedFiles = [...this.changedFiles].slice(0, MOST_FILES_NAMED).map((file) => relative('.', file));
    return { roots, restartsOnSave, changedFiles, isWaiting, problem };
  }

  async setRestartsOnSave(on: boolean): Promise<void> {
    this.restartsOnSave = on;
    this.session.preferences.setDraft(WATCH_DRAFT, on);
    if (on && this.changedFiles.size > 0) void this.restart();
  }

  /** The user's own Restart. It repeats the last call only if there is new code to try it on. */
  async restart(): Promise<void> {
    const hasNewCode = this.changedFiles.size > 0;
    this.changedFiles.clear();
    const restarted = this.live.restart();
    const all = restarted.then(() => (hasNewCode ? this.rerun() : undefined));
    void this.guard?.during(all);
    await restarted;
  }

  /** Repeats the last call, unless it is of a tool that may change something and the user has not opted in. */
  async rerun(): Promise<void> {
    const { log, preferences } = this.session;
    const { client } = this.live.connection;
    const last = log.runs.get(log.runs.all.at(-1) ?? -1);
    if (!client || !last || last.seq > (log.life.start ?? 0)) return;
    const isReadOnly =
      last.method !== 'tools/call' || client.tool(last.subject)?.get('annotations', 'readOnlyHint')?.text === 'true';
    if (!isReadOnly && preferences.drafts.get(rerunKey(last.subject)) !== true) return;
    // Whatever comes of it is in the log.
    await this.live.connection.run(toRunRequest(callOf(log, last.seq))).catch(() => {});
  }

  async close(): Promise<void> {
    this.closed.abort();
    await (await this.watcher)?.close();
  }

  private async watch(globs: string[] | undefined): Promise<SourceWatcher | undefined> {
    const { target } = this.live.connection.server;
    if (target.type !== 'command') return undefined;
    const startedMs = Date.now();
    if (!this.restartsOnSave) await delay(LATEST_WATCH_MS, this.closed.signal);
    else
      await Promise.race([
        delay(0).then(() => this.live.connection.whenStarted()),
        delay(LATEST_WATCH_MS, this.closed.signal),
      ]);
    const { LoopGuard, SourceWatcher, sourcesOf } = await import('@mcp-inspector/watch');
    const sources = sourcesOf(target, globs);
    if (!sources && this.restartsOnSave)
      this.problem = 'The command names no source file to watch. Name some with --watch-glob.';
    this.session.changed();
    if (!sources || this.closed.signal.aborted) return undefined;

    const guard = new LoopGuard(sources.entry);
    this.guard = guard;
    void guard.during(this.live.connection.whenStarted());
    const watcher = new SourceWatcher(sources, {
      onFound: (file, modifiedMs) => {
        if (modifiedMs <= startedMs || modifiedMs > Date.now()) return;
        if (file === sources.entry) this.onBurst(Promise.resolve([file]));
        else guard.suspect(file);
      },
      accept: (file) => guard.accept(file),
      onBurst: (settled) => this.onBurst(settled),
      onProblem: (problem) => {
        this.problem = problem;
      },
    });
    await watcher.ready;
    this.roots = sources.roots;
    this.session.changed();
    return watcher;
  }

  private onBurst(settled: Promise<string[]>): void {
    if (this.restartsOnSave && !this.isWaiting) return void this.restartAfter(settled);
    void settled.then((files) => {
      for (const file of files) this.changedFiles.add(file);
      this.session.changed();
    });
  }

  private async restartAfter(settled: Promise<string[]>): Promise<void> {
    await this.whenNoCallRuns();
    if (this.closed.signal.aborted) return;
    this.changedFiles.clear();
    // The old process ends while the burst settles.
    const announced = settled.then((files) => {
      const names = files.slice(0, MOST_FILES_NAMED).map((file) => relative('.', file));
      this.session.log.append({
        kind: 'note',
        level: 'info',
        code: 'saved',
        text: `Restarting, since this changed: ${names.join(', ')}`,
      });
    });
    const all = this.live.restart(announced).then(() => this.rerun());
    await announced;
    await this.guard?.during(all);
  }

  private async whenNoCallRuns(): Promise<void> {
    const { log, changed } = this.session;
    if (log.runs.unfinished.length === 0) return;
    this.isWaiting = true;
    changed();
    await new Promise<void>((resume) => {
      const unsubscribe = log.subscribe(() => {
        if (log.runs.unfinished.length > 0) return;
        unsubscribe();
        resume();
      });
    });
    this.isWaiting = false;
  }
}
