import type { SessionSummary } from '@mcp-inspector/api';
import { type Log, LogView } from '@mcp-inspector/log';
import type { FileLog } from '@mcp-inspector/log/file';
import { UsageError } from '@mcp-inspector/target';
import { Checking } from './checking.ts';
import type { Live } from './live.ts';
import type { Preferences } from './preferences.ts';

const VIEWS_KEPT = 12;

/** One log and what hangs on it. Only a session with a `live` connection can send. */
export class Session {
  live: Live | undefined;
  /** For a tap or a file: whether more entries may still come. */
  isGrowing = false;
  /** What the page should say about the log itself, such as that its file was cut off. */
  readonly problems: string[] = [];
  readonly checking: Checking;
  /** Each gives secrets that the inspector holds for this session, which nothing shared may contain. */
  readonly secretSources: (() => readonly string[])[] = [];
  private readonly secretsHeld = new Set<string>();
  private readonly views = new Map<string, LogView>();
  private readonly closers: (() => unknown)[] = [];

  constructor(
    readonly id: string,
    readonly log: FileLog,
    readonly source: SessionSummary['source'],
    readonly preferences: Preferences,
    readonly changed: () => void,
  ) {
    this.checking = new Checking(this);
    log.subscribe(changed);
    // A restart or a sign-in may bring new secrets.
    log.subscribe(({ entry: { kind } }) => {
      if (this.live && (kind === 'start' || kind === 'http-request')) log.store.marks.learn(this.secrets());
    });
  }

  /** Those that were replaced since are among them, for the log may still have them. */
  secrets(): string[] {
    for (const source of this.secretSources) for (const secret of source()) this.secretsHeld.add(secret);
    return [...this.secretsHeld, ...this.log.keyMask.keys];
  }

  /** The rows that pass a filter. Recent views are kept, so that each entry is searched once. */
  view(filter: string): LogView {
    const view = this.views.get(filter) ?? new LogView(this.log, filter);
    this.views.delete(filter);
    this.views.set(filter, view);
    if (this.views.size > VIEWS_KEPT) this.views.delete(this.views.keys().next().value as string);
    return view;
  }

  /** Runs once the connection has ended, while the log can still be read. */
  onClose(closer: () => unknown): void {
    this.closers.push(closer);
  }

  async close(): Promise<void> {
    await Promise.all([this.live?.editLoop.close(), this.live?.stop(), this.preferences.save()]);
    await Promise.all(this.closers.map((closer) => closer()));
    this.log.store.close();
  }
}

/** An entry's number as a page gave it. */
export function existing(log: Log, seq: number): number {
  if (!Number.isInteger(seq) || seq < 0 || seq >= log.length) throw new UsageError('This log has no such entry.');
  return seq;
}

/** State that a feature keeps for each session, made when first asked for. */
export function perSession<State>(create: (session: Session) => State): (session: Session) => State {
  const states = new WeakMap<Session, State>();
  return (session) => {
    if (!states.has(session)) states.set(session, create(session));
    return states.get(session) as State;
  };
}
