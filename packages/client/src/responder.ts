import { type JsonNode, stringify } from '@mcp-inspector/json';
import type { Arrival, RequestId } from '@mcp-inspector/log';
import { formatCount } from '@mcp-inspector/target';
import type { Client } from './client.ts';

const MAX_UNANSWERED = 2000;

interface Asked {
  withdrawal: AbortController;
  /** The run that raised it. */
  run: number | undefined;
}

/** Answers a server's own requests, and withdraws a question when its request or its call is cancelled. */
export class Responder {
  private readonly asked = new Map<string, Asked>();
  /** Counts a request until the server has taken its answer. */
  private unanswered = 0;
  private warned = false;

  constructor(private readonly client: Client) {}

  listen(): void {
    const unsubscribe = this.client.log.subscribe((arrival) => this.take(arrival));
    this.client.requests.ended.addEventListener('abort', () => {
      unsubscribe();
      for (const { withdrawal } of this.asked.values()) withdrawal.abort();
    });
  }

  private take({ seq, entry, frame, settled }: Arrival): void {
    for (const { dir, request } of settled) {
      if (dir === 'in') this.asked.get(String(request.id))?.withdrawal.abort();
    }
    if (entry.kind === 'abandon' || settled.some(({ dir }) => dir === 'out')) {
      for (const { withdrawal, run } of this.asked.values()) if (this.isCancelled(run)) withdrawal.abort();
    }
    if (entry.kind !== 'message' || entry.dir !== 'in') return;
    for (const { type, id } of frame?.messages ?? []) {
      if (type !== 'request') continue;
      if (this.unanswered < MAX_UNANSWERED) void this.respond(seq, id as RequestId);
      else this.warnOnce();
    }
  }

  private async respond(seq: number, id: RequestId): Promise<void> {
    const { client } = this;
    const request = client.log.message({ seq, id }) as JsonNode;
    const asked = { withdrawal: new AbortController(), run: client.log.index.run.get(seq) };
    this.unanswered++;
    this.asked.set(String(id), asked);
    const answer = await client.answer(request, seq, asked.withdrawal.signal);
    this.asked.delete(String(id));
    // A server that took its question back wants no answer. One whose call was cancelled still waits for it.
    if (!asked.withdrawal.signal.aborted || this.isCancelled(asked.run))
      await client.send(stringify({ jsonrpc: '2.0', id: request.get('id')?.raw(), ...answer }));
    this.unanswered--;
  }

  private isCancelled(run: number | undefined): boolean {
    return run !== undefined && this.client.log.runs.get(run)?.status === 'cancelled';
  }

  private warnOnce(): void {
    if (this.warned) return;
    this.warned = true;
    const text = `The server sends requests faster than it reads their answers. While ${formatCount(MAX_UNANSWERED)} are open, further ones are logged but not answered.`;
    queueMicrotask(() => this.client.log.append({ kind: 'note', level: 'warning', code: 'too-many-requests', text }));
  }
}
