import {
  Client,
  type ClientOptions,
  type CloseOptions,
  causeOf,
  discover,
  initialize,
  LONGEST_TIMER_MS,
  type ProbeResult,
  probe,
  type Transport,
} from '@mcp-inspector/client';
import type { Cause, Log, NewEntry } from '@mcp-inspector/log';
import { connectTimeoutOf, isRevision, maskKnownValues, type Server, type TransportName } from '@mcp-inspector/target';
import { type Authorizer, type HttpClient, openTransport } from '@mcp-inspector/transports';

export type Era = 'unknown' | 'legacy' | 'modern';

export interface AttemptOptions extends ClientOptions {
  authorizer?(http: HttpClient): Authorizer;
}

/** Python SDKs before 2.0 answer the probe with pages of validation errors. */
const PROBE_COMPLAINT = /Failed to validate request|validation errors? for ClientRequest|server\/discover/;

/** One life of a connection, from its `start` entry to its `end`. */
export class Attempt {
  client: Client | undefined;
  private transport: Transport | undefined;
  private readonly opening = new AbortController();
  private opened: Promise<unknown> = Promise.resolve();
  private openTimer: NodeJS.Timeout | undefined;
  private probing = false;
  private complaining = false;
  private ended = false;

  constructor(
    private readonly server: Server,
    private readonly log: Log,
    private readonly options: AttemptOptions,
  ) {}

  /** Opens the transport and makes the handshake. On a failure, the caller decides how to `close`. */
  async connect(name: TransportName, era: Era): Promise<ProbeResult | { next: 'failed'; cause: Cause }> {
    this.probing = era === 'unknown';
    try {
      const opened = this.open(name);
      this.opened = opened.catch(() => {});
      const client = await opened;
      if (era === 'unknown') return await probe(client);
      const { protocol } = client.settings;
      await (era === 'modern' ? discover(client) : initialize(client, isRevision(protocol) ? protocol : undefined));
      return { next: 'done' };
    } catch (error) {
      return { next: 'failed', cause: causeOf(this.opening.signal.aborted ? this.opening.signal.reason : error) };
    } finally {
      this.probing = false;
    }
  }

  async close(options: CloseOptions = {}): Promise<void> {
    this.probing = false;
    if (!this.transport) this.opening.abort({ code: 'CANCELLED', message: 'Closed while connecting.' });
    await this.opened;
    this.client?.requests.stopListening();
    await this.transport?.close(options);
    this.emit({ kind: 'end', by: options.error ? 'server' : 'client', error: options.error, probe: options.probe });
  }

  private async open(name: TransportName): Promise<Client> {
    this.startOpenTimer();
    try {
      const { authorizer } = this.options;
      this.transport = await openTransport(this.server, name, {
        emit: this.emit,
        signal: this.opening.signal,
        authorizer: authorizer && ((http) => this.patient(authorizer(http))),
      });
    } finally {
      clearTimeout(this.openTimer);
    }
    const { target } = this.server;
    const signsInAsItself = target.type === 'url' && target.oauth?.grant === 'client_credentials';
    const extensions = signsInAsItself ? { 'io.modelcontextprotocol/oauth-client-credentials': {} } : undefined;
    this.client = new Client(this.transport, this.log, { ...this.options, extensions });
    return this.client;
  }

  private startOpenTimer(): void {
    const limitMs = Math.min(connectTimeoutOf(this.options.settings()), LONGEST_TIMER_MS);
    const cause = { code: 'TIMEOUT', message: `The connection did not open within ${limitMs / 1000} s.` };
    if (limitMs > 0) this.openTimer = setTimeout(() => this.opening.abort(cause), limitMs);
  }

  /** Nothing times out while the user signs in. */
  private patient(authorizer: Authorizer): Authorizer {
    return {
      header: () => authorizer.header(),
      recover: (refusal) => {
        const recovery = authorizer.recover(refusal);
        if (this.client) return this.client.requests.whileUserDecides(recovery);
        clearTimeout(this.openTimer);
        return recovery.finally(() => this.startOpenTimer());
      },
    };
  }

  /** Marks what the probe caused, and lets nothing follow this life's end. */
  private readonly emit = (entry: NewEntry): void => {
    if (this.ended) return;
    this.ended = entry.kind === 'end';
    if (this.probing && entry.kind === 'stderr') {
      this.complaining ||= PROBE_COMPLAINT.test(entry.text);
      if (this.complaining) entry.probe = true;
    } else if (this.probing && entry.kind === 'end' && !entry.error) {
      entry.probe = true;
    }
    this.log.append(withoutKnownSecrets(entry, this.server));
  };
}

/** A secret in a URL's path or in an unremarkable header has no name to mask it by. Messages stay as they were. */
function withoutKnownSecrets(entry: NewEntry, server: Server): NewEntry {
  if (!server.secretValues?.length || !/^(?:http-|note|end)/.test(entry.kind)) return entry;
  return JSON.parse(JSON.stringify(entry), (key, value) =>
    typeof value === 'string' && key !== 'kind' ? maskKnownValues(value, server) : value,
  );
}
