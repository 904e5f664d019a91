import { type Client, Failure, type Outcome, type RunRequest, run } from '@mcp-inspector/client';
import { stringify } from '@mcp-inspector/json';
import type { Cause, Log } from '@mcp-inspector/log';
import { isModern, type Server, type TransportName } from '@mcp-inspector/target';
import { transportOf } from '@mcp-inspector/transports';
import { Attempt, type AttemptOptions, type Era } from './attempt.ts';
import { recallLegacy, rememberLegacy } from './era-memory.ts';

export interface ConnectionOptions extends Omit<AttemptOptions, 'settings'> {
  /** Runs after each handshake, and is part of starting: calls wait for it. */
  onReady?(client: Client): Promise<void> | void;
  /** Begin with `initialize`, so that a server of both eras speaks the older one. Probe only if that is refused. */
  legacyFirst?: boolean;
}

/** How a server of HTTP+SSE turns down a POST to its stream. */
const MAY_BE_SSE = /^(?:HTTP_(?:400|404|405|406|415|501)|NO_REPLY)$/;
const REFUSAL = /^(?:REFUSED|NO_COMMON_REVISION)$/;
const HEADER_MISMATCH = -32020;

/** A server over all its restarts: it finds the transport and the era, and never runs two copies at once. */
export class Connection {
  private attempt: Attempt | undefined;
  private ready: Client | undefined;
  private latest: Promise<Client | undefined> = Promise.resolve(undefined);
  /** Counts starts and closes, so that one that was overtaken stops at its next step. */
  private turn = 0;
  private starting = false;
  private foundTransport: TransportName | undefined;

  constructor(
    /** Replace it to change the settings, or the target before a restart. */
    public server: Server,
    readonly log: Log,
    private readonly options: ConnectionOptions,
  ) {}

  /** The client, while the server is up and past its handshake. */
  get client(): Client | undefined {
    return this.ready?.requests.ended.aborted ? undefined : this.ready;
  }

  get isStarting(): boolean {
    return this.starting && !this.client;
  }

  /** Starts or restarts, but not before `after`. Resolves with no client if that failed: the log says why. */
  start(after?: Promise<unknown>): Promise<Client | undefined> {
    const turn = this.overtake(true);
    const stopped = Promise.all([this.attempt?.close({ hurry: true }), this.latest, after]);
    // With nothing to wait for, the process is started before this returns.
    this.latest = this.attempt ? stopped.then(() => this.connect(turn)) : this.connect(turn);
    return this.latest;
  }

  async close(): Promise<void> {
    this.overtake(false);
    await Promise.all([this.attempt?.close(), this.latest]);
  }

  /** The client, once a start under way is over. A server that is down is started. */
  async whenReady(): Promise<Client | undefined> {
    if (!this.starting && !this.client) void this.start();
    return this.whenStarted();
  }

  async whenStarted(): Promise<Client | undefined> {
    while (this.starting) await this.latest;
    return this.client;
  }

  /** Throws a `Failure` if the server can't be started. */
  async run(request: RunRequest): Promise<Outcome> {
    const outcome = await this.runOnce(request);
    if (outcome.reply?.error?.code === HEADER_MISMATCH && request.method === 'tools/call')
      await this.client?.list('tools');
    else if (outcome.cause?.code !== 'SESSION_ENDED') return outcome;
    // Either way the server turned the request down unread, so it is safe to send again.
    return this.runOnce(request);
  }

  private async runOnce(request: RunRequest): Promise<Outcome> {
    const client = this.client ?? (await this.whenReady());
    if (!client) throw new Failure('NOT_CONNECTED', 'The server is not running, and could not be started.');
    return run(client, request);
  }

  private overtake(starting: boolean): number {
    this.ready = undefined;
    this.starting = starting;
    return ++this.turn;
  }

  private async connect(turn: number): Promise<Client | undefined> {
    const client = await this.negotiate(turn);
    if (turn !== this.turn) return undefined;
    this.ready = client;
    if (client) await this.options.onReady?.(client);
    if (turn === this.turn) this.starting = false;
    return client;
  }

  private async negotiate(turn: number): Promise<Client | undefined> {
    const { server } = this;
    const pinned = server.settings?.protocol;
    let transport = this.foundTransport ?? transportOf(server.target);
    let legacyIsGuess = !pinned && this.options.legacyFirst;
    let remembered = pinned || legacyIsGuess ? undefined : recallLegacy(server);
    let era: Era = pinned || remembered || legacyIsGuess ? 'legacy' : 'unknown';
    if (pinned && pinned !== 'legacy' && isModern(pinned)) era = 'modern';
    let sseIsUntried = server.target.type === 'url' && transport === 'http' && !server.target.transport;
    let triedSseOnAGuess = transport !== transportOf(server.target);
    let probeWasCostly = false;

    while (turn === this.turn) {
      const attempt = new Attempt(server, this.log, { ...this.options, settings: () => this.server.settings ?? {} });
      this.attempt = attempt;
      const result = await attempt.connect(transport, transport === 'sse' && era === 'unknown' ? 'legacy' : era);
      if (turn !== this.turn) break;

      const outdated =
        remembered &&
        (result.next === 'done'
          ? this.fingerprint() !== remembered
          : result.next === 'failed' && refusesEra(result.cause));
      if (outdated) {
        await rememberLegacy(server, undefined);
        [remembered, era] = [undefined, 'unknown'];
      } else if (result.next === 'done') {
        this.foundTransport = transport === 'sse' ? transport : undefined;
        if (probeWasCostly || result.silent) await rememberLegacy(server, this.fingerprint());
        return attempt.client;
      } else if (result.next === 'restart') {
        era = result.era;
        probeWasCostly = era === 'legacy';
      } else if (legacyIsGuess && REFUSAL.test(result.cause.code)) {
        [legacyIsGuess, era] = [false, 'unknown'];
      } else if (sseIsUntried && MAY_BE_SSE.test(result.cause.code)) {
        [transport, sseIsUntried, triedSseOnAGuess] = ['sse', false, true];
      } else if (triedSseOnAGuess && !attempt.client && result.cause.code !== 'FOREIGN_ENDPOINT') {
        // Neither works. The failure to show is that of today's transport.
        [transport, triedSseOnAGuess] = ['http', false];
        this.foundTransport = undefined;
      } else {
        await attempt.close({ error: result.cause, hurry: true });
        break;
      }
      await attempt.close({ probe: true, hurry: true });
    }
    return undefined;
  }

  private fingerprint(): string {
    const { revision, serverInfo, capabilities } = this.log.identity ?? {};
    return stringify([revision, serverInfo?.name, serverInfo?.version, Object.keys(capabilities ?? {})]);
  }
}

const refusesEra = ({ code }: Cause): boolean => REFUSAL.test(code) || code === 'TIMEOUT';
