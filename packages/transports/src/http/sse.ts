import { type CloseOptions, Failure, type Outgoing, type Transport } from '@mcp-inspector/client';
import { maskUrl } from '@mcp-inspector/target';
import { Pacer } from '../stream/pacer.ts';
import { type Endpoint, httpFailure, logWithBody } from './endpoint.ts';
import { readEvents } from './event-stream.ts';
import { OpenRequests } from './open-requests.ts';

const WAIT_FOR_ENDPOINT_MS = 5000;

/** HTTP+SSE of 2024-11-05: one GET stream for all that the server says, and a POST for each message to it. */
export async function openSse(endpoint: Endpoint, signal: AbortSignal): Promise<Transport> {
  const { emit } = endpoint;
  const reply = await endpoint.request({ method: 'GET', headers: { Accept: 'text/event-stream' }, signal });
  if (reply.status >= 300 || reply.contentType !== 'text/event-stream') {
    const failure = httpFailure(reply, await logWithBody(reply));
    throw failure.code === 'HTTP_200'
      ? new Failure(
          'NOT_SSE',
          `The URL answers with ${reply.contentType || 'no content type'}, not with an event stream.`,
        )
      : failure;
  }
  reply.log();

  const pacer = new Pacer(emit);
  let onEndpoint: (data: string) => void = () => {};
  const announced = new Promise<string>((resolve) => {
    onEndpoint = resolve;
  });
  const reading = readEvents(reply, { emit, pacer, onEndpoint });
  const giveUp = setTimeout(() => reply.stream.destroy(), WAIT_FOR_ENDPOINT_MS);
  const location = await Promise.race([announced, reading]);
  clearTimeout(giveUp);
  const postUrl =
    typeof location === 'string' && URL.canParse(location, endpoint.url.href)
      ? new URL(location, endpoint.url)
      : undefined;
  if (postUrl?.origin !== endpoint.url.origin) {
    reply.stream.destroy();
    throw postUrl
      ? new Failure(
          'FOREIGN_ENDPOINT',
          `The endpoint event names ${maskUrl(postUrl.href)}, which is another origin. Send a path on this one.`,
        )
      : new Failure('NO_ENDPOINT', 'The event stream sent no endpoint event, so there is nowhere to send messages.');
  }
  emit({
    kind: 'note',
    level: 'info',
    code: 'sse-endpoint',
    text: `The endpoint event says ${maskUrl(String(location))}`,
  });

  const open = new OpenRequests();
  let closing: CloseOptions | undefined;
  const ended = reading.then(async () => {
    await open.abortAll();
    emit({ kind: 'end', by: closing ? 'client' : 'server', error: closing?.error, probe: closing?.probe });
  });

  async function post({ text, headers, probe, template, app }: Outgoing, signal: AbortSignal): Promise<void> {
    const accepted = await endpoint.request({
      method: 'POST',
      url: postUrl,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: text,
      probe,
      signal,
      onLogged: (exchange) => emit({ kind: 'message', dir: 'out', exchange, probe, template, app, text }),
    });
    const body = await logWithBody(accepted);
    if (accepted.status >= 300)
      throw (accepted.status === 404 && lostPrefix(endpoint.url, String(location))) || httpFailure(accepted, body);
  }

  return {
    name: 'sse',
    send: (outgoing) => open.track(undefined, (signal) => post(outgoing, signal)),
    close: (options = {}) => {
      closing ??= options;
      pacer.release();
      reply.stream.destroy();
      return ended;
    },
  };
}

/** A server mounted under a prefix often announces its endpoint without it. */
function lostPrefix(streamUrl: URL, location: string): Failure | undefined {
  const prefix = streamUrl.pathname.replace(/\/[^/]*$/, '');
  if (!prefix || !location.startsWith('/') || location.startsWith(`${prefix}/`)) return undefined;
  const path = location.replace(/\?.*/, '');
  return new Failure(
    'LOST_PREFIX',
    `POST ${path} got 404. The stream is under ${prefix}, but its endpoint event leaves that prefix out: it should say ${prefix}${path}.`,
  );
}
