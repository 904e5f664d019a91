import type { Emit } from '@mcp-inspector/log';
import type { Server, UrlTarget } from '@mcp-inspector/target';
import type { Authorizer, HttpClient } from '@mcp-inspector/transports';
import type { Interaction } from './interaction.ts';
import { fits, headerOf, isDue, isRenewable, type Login, Logins, serverUrlOf } from './logins.ts';
import type { Recovery } from './recovery.ts';

/** The user's standing with one server. Every HTTP connection loads this, and the rest only when a token is needed. */
export class Account {
  private readonly seen = new Set<string>();

  constructor(
    private readonly server: () => Server,
    private readonly emit: Emit,
    private readonly interaction?: Interaction,
  ) {}

  /** The `authorizer` option of a connection. */
  readonly authorizer = (http: HttpClient): Authorizer => {
    const target = this.server().target as UrlTarget;
    const { emit, interaction, seen: secrets } = this;
    let loading: Promise<Recovery> | undefined;
    const recovery = (): Promise<Recovery> => {
      loading ??= import('./recovery.ts').then(
        ({ Recovery }) => new Recovery({ target, http, emit, interaction, secrets }),
      );
      return loading;
    };
    return {
      header: async () => {
        const login = this.login();
        return headerOf(login && isDue(login) && isRenewable(login) ? await (await recovery()).renew(login) : login);
      },
      recover: async (refusal) => (await recovery()).recover(refusal),
    };
  };

  /** The login that requests carry now. It is read each time, since another process may have changed it. */
  login(): Login | undefined {
    const { target } = this.server();
    const settings = (target.type === 'url' && target.oauth) || {};
    const latest = this.logins()?.read()[0];
    return latest && fits(latest, settings) ? latest : undefined;
  }

  /** Every token and secret that this server's logins have held while we ran, replaced ones included. */
  secrets(): string[] {
    return [...this.seen];
  }

  /** Forgets the server's logins on this machine. */
  async signOut(): Promise<void> {
    const logins = this.logins();
    if (logins?.read().length) await logins.update(() => []);
  }

  private logins(): Logins | undefined {
    const { target } = this.server();
    const speaksHttp = target.type === 'url' && /^(?:http|ws)/i.test(target.url) && URL.canParse(target.url);
    return speaksHttp ? new Logins(serverUrlOf(target.url), this.seen) : undefined;
  }
}
