import { type Arrival, LIST_KINDS, LISTS, type ListKind } from '@mcp-inspector/log';
import type { Client } from './client.ts';
import { delay } from './clock.ts';
import { coalesced } from './coalesced.ts';

const RELISTEN_MS = 1000;
const LONGEST_RELISTEN_MS = 30_000;

/** Keeps a client's view of the server current: its lists, its log messages and the resources that the user follows. */
export class Follower {
  private readonly readers: Record<ListKind, () => Promise<void>>;
  private listening: AbortController | undefined;

  constructor(
    private readonly client: Client,
    /** The URIs to follow. The set outlives the client, so a restart restores them. */
    private readonly subscribed: Set<string>,
  ) {
    const readers = LIST_KINDS.map((kind) => [kind, coalesced(() => client.list(kind), client.requests.ended)]);
    this.readers = Object.fromEntries(readers);
    const unsubscribe = client.log.subscribe((arrival) => this.notice(arrival));
    client.requests.ended.addEventListener('abort', unsubscribe);
  }

  /** Resolves once the lists are read. Nothing here can fail the connection. */
  async start(): Promise<void> {
    const { client } = this;
    const lists = this.refresh();
    if (client.isModern) {
      this.listen();
    } else {
      void client.listen();
      void applyLogLevel(client);
      for (const uri of this.subscribed) void client.request('resources/subscribe', { uri });
    }
    await lists;
  }

  async refresh(kinds: readonly ListKind[] = LIST_KINDS): Promise<void> {
    await Promise.all(
      kinds.filter((kind) => this.client.declares(LISTS[kind].capability)).map((kind) => this.readers[kind]()),
    );
  }

  /** Resolves with the server's objection, if it has one. */
  async setSubscribed(uri: string, subscribed: boolean): Promise<string | undefined> {
    if (!this.client.isModern) {
      const { reply, cause } = await this.client.request(subscribed ? 'resources/subscribe' : 'resources/unsubscribe', {
        uri,
      });
      const objection = cause?.message ?? (reply?.error && String(reply.error.message));
      if (objection && subscribed) return objection;
    }
    if (subscribed) this.subscribed.add(uri);
    else this.subscribed.delete(uri);
    if (this.client.isModern) this.listen();
    return undefined;
  }

  private notice({ entry, frame }: Arrival): void {
    if (entry.kind !== 'message' || entry.dir !== 'in') return;
    for (const { method } of frame?.messages ?? []) {
      if (!method?.endsWith('/list_changed')) continue;
      void this.refresh(LIST_KINDS.filter((kind) => method === `notifications/${LISTS[kind].capability}/list_changed`));
    }
  }

  /** One `subscriptions/listen` carries everything, and is replaced when the wishes change. */
  private listen(): void {
    const { client } = this;
    const changes = (capability: string): true | undefined => client.declares(capability, 'listChanged') || undefined;
    const notifications = {
      toolsListChanged: changes('tools'),
      promptsListChanged: changes('prompts'),
      resourcesListChanged: changes('resources'),
      resourceSubscriptions: this.subscribed.size > 0 ? [...this.subscribed] : undefined,
    };
    this.listening?.abort({ code: 'CANCELLED', message: 'Replaced by a new subscription.' });
    this.listening = new AbortController();
    if (client.settings.listen !== false && Object.values(notifications).some(Boolean)) {
      void this.keepListening(notifications, this.listening.signal);
    }
  }

  private async keepListening(notifications: object, signal: AbortSignal): Promise<void> {
    const { client } = this;
    for (let waitMs = RELISTEN_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_RELISTEN_MS)) {
      const started = performance.now();
      const { status } = await client.request('subscriptions/listen', { notifications }, { timeoutMs: 0, signal });
      if (status !== 'failed') return;
      if (performance.now() - started > waitMs) waitMs = RELISTEN_MS;
      await delay(waitMs, client.requests.ended);
      if (signal.aborted) return;
      // What changed while the stream was down was not announced.
      void this.refresh();
    }
  }
}

/** Before 2026-07-28 the level is set once. From then on, every request carries it. */
export async function applyLogLevel(client: Client): Promise<void> {
  const { logLevel = 'debug' } = client.settings;
  if (!client.isModern && logLevel !== 'off' && client.declares('logging'))
    await client.request('logging/setLevel', { level: logLevel });
}
