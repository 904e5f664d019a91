import type { LoginSummary, SignInState } from '@mcp-inspector/api';
import { stringify } from '@mcp-inspector/json';
import { Account, claimsOf, isRenewable, type Login, type SignInPrompt } from '@mcp-inspector/oauth';
import { Callbacks } from '@mcp-inspector/oauth/callbacks';
import { Flow } from '@mcp-inspector/oauth/flow';
import { StateError } from '@mcp-inspector/state';
import type { Session } from './session.ts';

/** One route serves every session, and `state` tells them apart. */
export const callbacks = new Callbacks();

/** A session's account as the page has it: the sign-in that waits, the login, and the steps that led there. */
export class PageAccount {
  readonly account: Account;
  prompt: SignInPrompt | undefined;
  private readonly flow: Flow;

  constructor(
    private readonly session: Session,
    private readonly callbackUrl: () => string,
  ) {
    const { log } = session;
    this.flow = new Flow(log);
    this.account = new Account(() => session.live?.connection.server ?? log.header, log.append, {
      present: (prompt) => this.present(prompt),
      // The first connection starts before the page has its port.
      get route() {
        return { url: callbackUrl(), callbacks };
      },
    });
    session.secretSources.push(() => this.account.secrets());
  }

  state(): SignInState {
    const state = { steps: this.flow.steps(), defaultCallbackUrl: this.callbackUrl() };
    try {
      const login = this.session.live && this.account.login();
      return { ...state, login: login && summaryOf(login) };
    } catch (error) {
      if (error instanceof StateError) return { ...state, problem: error.message };
      throw error;
    }
  }

  private present(prompt: SignInPrompt): void {
    this.prompt = prompt;
    prompt.over.addEventListener('abort', () => {
      if (this.prompt === prompt) this.prompt = undefined;
      this.session.changed();
    });
    this.session.changed();
  }
}

function summaryOf(login: Login): LoginSummary {
  const { issuer, resource, client, scope, expiresAt } = login;
  const claims = claimsOf(login.accessToken);
  return {
    issuer,
    resource,
    clientId: client.id,
    scope,
    expiresAt,
    isRenewable: isRenewable(login),
    claims: claims && stringify(claims),
  };
}
