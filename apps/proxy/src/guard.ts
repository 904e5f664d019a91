import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { TOKEN_PROTOCOL_PREFIX } from '@mcp-inspector/api';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export interface Refusal {
  status: 401 | 403;
  message: string;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Decides who may talk to a server of ours that listens on this machine. */
export class Guard {
  private readonly origins: URL[];
  private readonly hostnames: Set<string>;

  constructor(
    /** The name or address that we listen on. */
    hostname: string,
    /** Other origins under which the page is reached, such as a forwarder's. */
    allowedOrigins: readonly string[],
  ) {
    this.origins = allowedOrigins.map((origin) => new URL(origin));
    this.hostnames = new Set([...LOOPBACK_NAMES, hostname, ...this.origins.map((origin) => origin.hostname)]);
  }

  /** A foreign `Host` is DNS rebinding, and a foreign `Origin` is another site's script, even on another local port. */
  checkPlace({ host = '', origin }: IncomingHttpHeaders): Refusal | undefined {
    if (!/^[\w.:[\]-]+$/.test(host) || !this.hostnames.has(parseUrl(`http://${host}`)?.hostname ?? '')) {
      return {
        status: 403,
        message: `The host "${host}" is not allowed. If you reach the inspector under this name, start it with --allow-origin http://${host}`,
      };
    }
    if (
      origin !== undefined &&
      origin !== `http://${host}` &&
      !this.origins.some((allowed) => allowed.origin === origin)
    ) {
      return {
        status: 403,
        message: `The origin "${origin}" is not allowed. If that is your own page, start the inspector with --allow-origin ${origin}`,
      };
    }
    return undefined;
  }
}

export function checkToken(headers: IncomingHttpHeaders, token: string): Refusal | undefined {
  const protocols = (headers['sec-websocket-protocol'] ?? '').split(/\s*,\s*/);
  const encoded = protocols
    .find((protocol) => protocol.startsWith(TOKEN_PROTOCOL_PREFIX))
    ?.slice(TOKEN_PROTOCOL_PREFIX.length);
  const given =
    encoded === undefined
      ? headers.authorization?.replace(/^Bearer /, '')
      : Buffer.from(encoded, 'base64url').toString();
  if (given !== undefined && timingSafeEqual(digest(given), digest(token))) return undefined;
  return {
    status: 401,
    message:
      "This page's token is not the running inspector's. Open the whole URL that the inspector printed when it started.",
  };
}
