import type { ClientSettings } from './settings.ts';

export interface CommandTarget {
  type: 'command';
  command: string;
  args: string[];
  cwd?: string;
  /** Set on top of whatever is inherited. */
  env?: Record<string, string>;
  /** Which of our own variables pass: those that programs need to run (the default), all, or just these names. */
  inherit?: 'essential' | 'all' | string[];
  /** The host whose way of launching this imitates, by its display name. */
  launchedAs?: string;
}

export interface OAuthSettings {
  clientId?: string;
  clientSecret?: string;
  /** A PEM private key and its JWS algorithm, for `private_key_jwt`. */
  privateKey?: { pem: string; algorithm: string };
  /** The URL of a client ID metadata document. */
  clientMetadataUrl?: string;
  scopes?: string[];
  grant?: 'authorization_code' | 'client_credentials';
  callbackUrl?: string;
}

export interface UrlTarget {
  type: 'url';
  /** `http(s)://`, `ws(s)://`, `tcp://` or `unix:`. */
  url: string;
  /** For an http(s) URL. Without it, Streamable HTTP is tried first and HTTP+SSE second. */
  transport?: 'http' | 'sse';
  headers?: Record<string, string>;
  caFile?: string;
  oauth?: OAuthSettings;
}

export type Target = CommandTarget | UrlTarget;

export type TransportName = 'stdio' | 'http' | 'sse' | 'ws' | 'socket';

/** Everything needed to connect. It holds real secrets: `maskTarget` makes the form that may be stored or shown. */
export interface Server {
  /** The name it has in a config file, if it came from one. */
  name?: string;
  target: Target;
  settings?: ClientSettings;
  /** Variables and headers that the user marked as secret, beyond those whose names say so. */
  secretNames?: string[];
  /** Secrets that were filled in from references, wherever in the target they stand. */
  secretValues?: string[];
  origin?: Origin;
}

/** The config entry that a server came from, with that entry's own mistakes. */
export interface Origin {
  /** The host's display name. */
  host: string;
  file: string;
  problems: { message: string; fix: string; source: string; field?: string }[];
  /** If it is launched as that host does: how that differs from our own way. */
  differences?: string[];
}

/** A mistake in what the user gave us. The message names the cause and the next step. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export function isServerUrl(text: string): boolean {
  return /^(?:(?:https?|wss?|tcp):\/\/|unix:)/i.test(text);
}
