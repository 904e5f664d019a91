import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { Transform } from 'node:stream';

/** They are about one connection, and the tap has two. */
const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-connection|upgrade|http2-settings|te|expect)$/i;
/** No URL is longer, so a line that is needs no holding back. */
const LONGEST_HELD_LINE = 16_384;

/** In their own order and letter case. */
export function forwardedHeaders({ rawHeaders }: IncomingMessage): [name: string, value: string][] {
  return rawHeaders.flatMap((name, at): [string, string][] =>
    at % 2 === 1 || HOP_BY_HOP.test(name) ? [] : [[name, rawHeaders[at + 1] ?? '']],
  );
}

/** A URL on the server's origin would lead the host around the tap. */
export function rebased(url: string, origin: string, ownOrigin: string): string {
  const given = /^https?:\/\/[^/?#]+/i.exec(url)?.[0];
  return given && URL.canParse(given) && new URL(given).origin === origin ? ownOrigin + url.slice(given.length) : url;
}

export const isEventStream = (headers: IncomingHttpHeaders): boolean =>
  /^\s*text\/event-stream/i.test(headers['content-type'] ?? '');

/** HTTP+SSE says in its first event where to post. This rebases that, and passes all else as it comes. */
export function endpointRewriter(
  headers: IncomingHttpHeaders,
  origin: string,
  ownOrigin: string,
): Transform | undefined {
  if (!isEventStream(headers) || headers['content-encoding'] || headers['content-length']) return undefined;
  let held: string | undefined = '';
  const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');
  return new Transform({
    transform(chunk: Buffer, _, done) {
      if (held === undefined) return done(null, chunk);
      const text = held + chunk.toString('latin1');
      const firstData = /^(data: ?)(.*)(?=[\r\n])/m;
      if (firstData.test(text) || text.length > LONGEST_HELD_LINE) {
        held = undefined;
        return done(
          null,
          bytesOf(text.replace(firstData, (_, field, data) => field + rebased(data, origin, ownOrigin))),
        );
      }
      const lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
      held = text.slice(lineStart);
      done(null, bytesOf(text.slice(0, lineStart)));
    },
    flush: (done) => done(null, bytesOf(held ?? '')),
  });
}
