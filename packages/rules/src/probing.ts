import { type Client, causeOf, delay } from '@mcp-inspector/client';
import { decodeFrame } from '@mcp-inspector/log';
import { FOREIGN_ORIGIN, UNKNOWN_METHOD } from './probes.ts';

const LONGEST_WAIT_MS = 5000;

/** Makes a server show, in the log, how it behaves where ordinary use never goes. Nothing here runs a tool. */
export async function sendProbes(client: Client): Promise<void> {
  const timeoutMs = Math.min(client.settings.timeoutMs || LONGEST_WAIT_MS, LONGEST_WAIT_MS);
  if (!client.isModern) await client.request('ping', {}, { timeoutMs });
  if (client.transport.name === 'http' || client.transport.name === 'sse')
    await sendFromForeignOrigin(client, timeoutMs);
  // Last, since some servers don't survive it.
  await client.request(UNKNOWN_METHOD, {}, { timeoutMs });
}

async function sendFromForeignOrigin(client: Client, timeoutMs: number): Promise<void> {
  const { requests, transport } = client;
  const id = `origin-${client.nextId}`;
  const text = client.requestText(id, client.isModern ? 'server/discover' : 'ping', {});
  const headers = { ...requests.headersFor(decodeFrame(text).messages[0]), Origin: FOREIGN_ORIGIN };
  const done = new AbortController();
  const sent = transport.send({ text, headers }).catch((error) => requests.abandon(id, 'failed', causeOf(error)));
  await Promise.race([sent, delay(timeoutMs, done.signal)]);
  done.abort();
}
