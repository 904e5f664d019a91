import { createHash } from 'node:crypto';
import { StateError, StateFile, statePath } from '@mcp-inspector/state';
import type { OAuthSettings } from '@mcp-inspector/target';
import type { AuthorizationServerMetadata } from '@modelcontextprotocol/client';

/** An authorization server, and the resource that it issues tokens for. */
export interface Authority {
  issuer: string;
  /** Exactly as the server's metadata spells it. */
  resource: string;
  /** Absent for a server of 2025-03-26 that has only the default endpoints. */
  metadata?: AuthorizationServerMetadata;
}

export interface ClientIdentity {
  id: string;
  /** `settings` is a client that the user registered. Its secret stays with the settings, and is not stored here. */
  from: 'settings' | 'document' | 'registration';
  secret?: string;
  authMethod?: string;
}

export interface Login extends Authority {
  client: ClientIdentity;
  grant: NonNullable<OAuthSettings['grant']>;
  /** What was asked for, which a step-up adds to. */
  scope?: string;
  accessToken: string;
  refreshToken?: string;
  /** Milliseconds since 1970. */
  issuedAt: number;
  expiresAt?: number;
}

/** Servers count in whole seconds, so a token may end this much sooner than its lifetime says. */
const ROUNDING_MS = 1000;
const LONGEST_MARGIN_MS = 30_000;

/** A token is renewed a little early, so that it doesn't expire on its way. */
export const isDue = ({ issuedAt, expiresAt }: Login): boolean =>
  expiresAt !== undefined &&
  Date.now() >= expiresAt - Math.min(LONGEST_MARGIN_MS, ROUNDING_MS + (expiresAt - issuedAt) / 10);

/** Settings that say nothing fit any login, so that the command line can use what the page set up. */
export function fits(login: Login, { clientId, grant, scopes = [] }: OAuthSettings): boolean {
  const held = login.scope?.split(' ') ?? [];
  return (
    (!clientId || clientId === login.client.id) &&
    (!grant || grant === login.grant) &&
    scopes.every((scope) => held.includes(scope))
  );
}

/** The server's URL as OAuth knows it: http(s), with no user or fragment. */
export function serverUrlOf(url: string): URL {
  const serverUrl = new URL(url.replace(/^ws/i, 'http'));
  serverUrl.username = serverUrl.password = serverUrl.hash = '';
  return serverUrl;
}

function isLogin(login: Partial<Login> | null): boolean {
  const { issuer, resource, client, accessToken, scope, refreshToken } = login ?? {};
  const texts = [issuer, resource, client?.id, client?.secret ?? '', accessToken, scope ?? '', refreshToken ?? ''];
  return texts.every((field) => typeof field === 'string');
}

/** One server's logins, one for each issuer and the latest first. Each server has a file, and so a lock, of its own. */
export class Logins {
  private readonly file: StateFile<Login[]>;

  constructor(
    serverUrl: URL,
    /** Gains every secret that passes through here. */
    private readonly secrets: Set<string>,
  ) {
    const name = createHash('sha256').update(serverUrl.href).digest('hex').slice(0, 32);
    this.file = new StateFile<Login[]>(statePath('logins', `${name}.json`), []);
  }

  read(): Login[] {
    return this.admit(this.file.read());
  }

  /** No other process reads in order to write until `change` is done. */
  update(change: (logins: Login[]) => Login[] | Promise<Login[]>): Promise<void> {
    return this.file.update(async (logins) => this.admit(await change(this.admit(logins))));
  }

  private admit(logins: Login[]): Login[] {
    if (!logins.every(isLogin))
      throw new StateError(`${this.file.path} is damaged (it is no list of logins). Delete it, and sign in again.`);
    for (const { accessToken, refreshToken, client } of logins)
      for (const secret of [accessToken, refreshToken, client.secret]) if (secret) this.secrets.add(secret);
    return logins;
  }
}

export const withLogin = (logins: Login[], login: Login): Login[] => [
  login,
  ...logins.filter(({ issuer }) => issuer !== login.issuer),
];

export const headerOf = (login: Login | undefined): string | undefined => login && `Bearer ${login.accessToken}`;

export const isRenewable = (login: Login): boolean =>
  login.refreshToken !== undefined || login.grant === 'client_credentials';
