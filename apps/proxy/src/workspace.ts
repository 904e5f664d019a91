import { isDeepStrictEqual } from 'node:util';
import { serverKey } from '@mcp-inspector/connection';
import { createLog, type FileLog, newLogPath } from '@mcp-inspector/log/file';
import { type Server, UsageError } from '@mcp-inspector/target';
import type { WatchOptions } from './session/edit-loop.ts';
import { Live } from './session/live.ts';
import { Preferences } from './session/preferences.ts';
import { Session } from './session/session.ts';

export interface WorkspaceOptions {
  version: string;
  /** The words that start this command again: for the demo server, and for a host's entry that runs the tap. */
  self: [program: string, ...args: string[]];
  /** A read-only config file whose servers the start screen lists. */
  configFile?: string;
  /** The file of saved servers, if not the usual one. */
  catalogFile?: string;
  /** The model for the chat, as `PROVIDER/NAME`. */
  model?: string;
}

/** Everything that is open in one run of the inspector. Every page sees the same workspace. */
export class Workspace {
  readonly sessions = new Map<string, Session>();
  /** The port that the page is served on. */
  port = 0;
  onChange: () => void = () => {};
  private readonly preferences = new Map<string, Preferences>();

  constructor(readonly options: WorkspaceOptions) {}

  /** Call this when anything that a query reads has changed. */
  readonly changed = (): void => this.onChange();

  get demo(): Server {
    const [command, ...args] = this.options.self;
    return { name: 'demo', target: { type: 'command', command, args: [...args, 'demo', '--serve'] } };
  }

  session(id: string): Session {
    const session = this.sessions.get(id);
    if (!session) throw new UsageError('This session is closed.');
    return session;
  }

  /** The connection of a session that can send. */
  live(id: string): Live {
    const { live } = this.session(id);
    if (!live)
      throw new UsageError(
        "This is another client's traffic, so nothing can be sent. Connect to the server yourself first.",
      );
    return live;
  }

  /** Starts a server. One that is open already keeps its session, and restarts only if it must. */
  connect(given: Server, watch: WatchOptions = {}): Session {
    const key = serverKey(given);
    const preferences = this.preferencesOf(key);
    const server = { ...given, settings: { ...preferences.settings, ...given.settings } };
    const open = this.sessions.get(key);
    if (open?.live) {
      const { connection } = open.live;
      const unchanged = isDeepStrictEqual(connection.server.target, server.target) && !given.settings;
      if (!unchanged) connection.server = server;
      if (!unchanged || !(connection.client || connection.isStarting)) void open.live.restart();
      return open;
    }
    const session = this.add(key, createLog(server, newLogPath()), 'connection', preferences);
    session.live = new Live(server, session, this, key === serverKey(this.demo) ? undefined : watch);
    void session.live.restart();
    return session;
  }

  /** Shows a log that something else writes, or wrote. */
  show(id: string, log: FileLog, source: 'tap' | 'file'): Session {
    return this.add(id, log, source, this.preferencesOf(serverKey({ target: log.header.target })));
  }

  async closeSession(id: string): Promise<void> {
    const session = this.session(id);
    this.sessions.delete(id);
    this.changed();
    await session.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map((session) => session.close()));
  }

  private add(id: string, log: FileLog, source: Session['source'], preferences: Preferences): Session {
    const session = new Session(id, log, source, preferences, this.changed);
    this.sessions.set(id, session);
    this.changed();
    return session;
  }

  private preferencesOf(key: string): Preferences {
    const preferences = this.preferences.get(key) ?? new Preferences(key, this.changed);
    this.preferences.set(key, preferences);
    return preferences;
  }
}
