import { isDeepStrictEqual } from 'node:util';
import { applyLogLevel, type Client, coalesced, delay, Follower } from '@mcp-inspector/client';
import { Connection } from '@mcp-inspector/connection';
import type { Arrival } from '@mcp-inspector/log';
import { type ClientSettings, invalidSetting, type Server, secretsOf, UsageError } from '@mcp-inspector/target';
import { isListening } from '@mcp-inspector/transports';
import type { Workspace } from '../workspace.ts';
import { EditLoop, type WatchOptions } from './edit-loop.ts';
import { Questions } from './questions.ts';
import type { Session } from './session.ts';
import { pageAuthorizer } from './sign-in.ts';

const FIRST_RECONNECT_MS = 200;
const RECONNECT_POLL_MS = 500;
const LONGEST_RECONNECT_MS = 30_000;
/** A server that is merely away. Any other failure would only repeat. */
const AWAY = /^(?:ECONNREFUSED|ECONNRESET|ENOENT|SESSION_ENDED|WS_\d+)$/;
const HANDSHAKE_SETTINGS = ['protocol', 'clientName', 'withheldFeatures', 'listen'] as const;

/** A connection as the page has it: kept current, with its questions and subscriptions, and back when its server is. */
export class Live {
  readonly connection: Connection;
  readonly questions: Questions;
  readonly editLoop: EditLoop;
  readonly subscribed = new Set<string>();
  follower: Follower | undefined;
  private readonly rereaders = new Map<string, () => Promise<void>>();
  private awaitingReturn: AbortController | undefined;
  private reconnectMs = FIRST_RECONNECT_MS;

  constructor(
    server: Server,
    private readonly session: Session,
    workspace: Workspace,
    watch: WatchOptions | undefined,
  ) {
    this.questions = new Questions(session);
    this.connection = new Connection(server, session.log, {
      version: workspace.options.version,
      ask: this.questions.ask,
      authorizer: pageAuthorizer(session, workspace),
      onReady: (client) => this.follow(client),
    });
    this.editLoop = new EditLoop(session, this, watch);
    session.secretSources.push(() => secretsOf(this.connection.server));
    session.log.subscribe((arrival) => this.notice(arrival));
  }

  /** The client, once the server is up. One that is down is started. */
  async client(): Promise<Client> {
    const client = this.connection.client ?? (await this.connection.whenReady());
    if (!client) throw new UsageError('The server is not running, and could not be started.');
    return client;
  }

  async restart(after?: Promise<unknown>): Promise<void> {
    this.awaitingReturn?.abort();
    const started = this.connection.start(after);
    this.session.changed();
    await started;
    this.session.changed();
  }

  /** Starts the process afresh, and lets it run however long its handshake takes. */
  async keepRunning(): Promise<void> {
    const { server } = this.connection;
    await this.stop();
    this.connection.server = { ...server, settings: { ...server.settings, connectTimeoutMs: 0 } };
    void this.restart();
  }

  async stop(): Promise<void> {
    this.awaitingReturn?.abort();
    await this.connection.close();
  }

  async configure(changed: ClientSettings): Promise<void> {
    const { connection } = this;
    const before = connection.server.settings ?? {};
    const withChanges = (base: ClientSettings): ClientSettings =>
      Object.fromEntries(Object.entries({ ...base, ...changed }).filter(([, value]) => value !== null));
    const settings = withChanges(before);
    const invalid = invalidSetting(settings);
    if (invalid) throw new UsageError(`The setting ${invalid} can't have this value.`);
    const differs = (name: keyof ClientSettings): boolean => !isDeepStrictEqual(before[name], settings[name]);
    connection.server = { ...connection.server, settings };
    // What the command line set holds for this run alone.
    this.session.preferences.setSettings(withChanges(this.session.preferences.settings));
    const { client } = connection;
    if (HANDSHAKE_SETTINGS.some(differs)) return void this.restart();
    if (client && differs('logLevel')) await applyLogLevel(client);
    if (client && differs('roots') && !client.isModern)
      await client.requests.notify('notifications/roots/list_changed');
  }

  private async follow(client: Client): Promise<void> {
    this.follower = new Follower(client, this.subscribed);
    await this.follower.start();
    // Whoever started the server may not tell the page that it is over.
    setImmediate(this.session.changed);
  }

  private notice({ entry, frame }: Arrival): void {
    if (
      entry.kind === 'end' &&
      entry.by === 'server' &&
      !entry.probe &&
      (!entry.error || AWAY.test(entry.error.code))
    ) {
      const { target } = this.connection.server;
      if (target.type === 'url') void this.reconnectWhenBack(target.url);
    }
    for (const { method, params } of frame?.messages ?? []) {
      if (method === 'notifications/resources/updated' && typeof params.uri === 'string') this.reread(params.uri);
    }
  }

  private reread(uri: string): void {
    if (!this.subscribed.has(uri)) return;
    // If the server has gone meanwhile, the log says so.
    const read = async (): Promise<unknown> =>
      this.connection.client &&
      this.connection
        .run({ method: 'resources/read', params: { uri }, template: this.templateOf(uri) })
        .catch(() => {});
    const rereader = this.rereaders.get(uri) ?? coalesced(read);
    this.rereaders.set(uri, rereader);
    void rereader();
  }

  private templateOf(uri: string): string | undefined {
    const { log } = this.session;
    const last = log.runs.of('resources/read', uri).at(-1);
    return last === undefined ? undefined : log.templateOf(last);
  }

  /** Knocks at the port, which leaves no trace in the log. A server that keeps dropping us is tried less and less often. */
  private async reconnectWhenBack(url: string): Promise<void> {
    this.awaitingReturn?.abort();
    this.awaitingReturn = new AbortController();
    const { signal } = this.awaitingReturn;
    const { index, life } = this.session.log;
    const livedMs = index.time.get(life.end ?? 0) - index.time.get(life.start ?? 0);
    this.reconnectMs =
      livedMs > RECONNECT_POLL_MS * 2 ? FIRST_RECONNECT_MS : Math.min(this.reconnectMs * 2, LONGEST_RECONNECT_MS);
    await delay(this.reconnectMs, signal);
    while (!signal.aborted && !(await isListening(url))) await delay(RECONNECT_POLL_MS, signal);
    if (signal.aborted || this.connection.client || this.connection.isStarting) return;
    const { runs } = this.session.log;
    // A call that took the server down would only do so again.
    const wasFatal = runs.get(runs.all.at(-1) ?? -1)?.status === 'crashed';
    await this.restart();
    if (!wasFatal) await this.editLoop.rerun();
  }
}
