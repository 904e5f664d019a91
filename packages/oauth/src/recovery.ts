import type { Refusal } from '@mcp-inspector/transports';
import { computeScopeUnion, OAuthError } from '@modelcontextprotocol/client';
import { Context, type Surroundings } from './context.ts';
import { fits, headerOf, isRenewable, type Login, withLogin } from './logins.ts';
import { adviceFor, reasonOf } from './reason.ts';
import { SharedWork } from './shared-work.ts';
import { type Challenge, challengeOf, describeChallenge, tokenRefused } from './steps/access.ts';
import { authorize, type Wish } from './steps/authorize.ts';
import { discover } from './steps/discover.ts';
import { givenClient } from './steps/identify.ts';
import { type Grant, requestToken } from './steps/token.ts';

/** Enough for a refresh, a sign-in and a step-up in a row. */
const MAX_RECOVERIES = 3;

/** Gets a connection a token that works: by a refresh where that will do, and otherwise by a sign-in. */
export class Recovery {
  private readonly context: Context;
  private readonly signingIn = new SharedWork();
  private renewal: Promise<Login | undefined> | undefined;
  /** The token that the latest sign-in gave. */
  private newest: string | undefined;
  /** A token whose refresh failed, which is not tried again before each request. */
  private unrenewable: string | undefined;

  constructor(surroundings: Surroundings) {
    this.context = new Context(surroundings);
  }

  async recover({ status, headers, body, sent, attempt, signal }: Refusal): Promise<boolean> {
    const challenge = challengeOf(status, headers, body);
    if (status === 403 && challenge.error !== 'insufficient_scope') return false;
    const latest = this.context.logins.read()[0];
    const login = latest && fits(latest, this.context.settings) ? latest : undefined;
    if (attempt > MAX_RECOVERIES) throw tokenRefused(this.context, challenge, login);
    // Another request or process has been quicker.
    if (login && headerOf(login) !== sent) return true;
    const asksNothingNew = status === 401 || computeScopeUnion(login?.scope, challenge.scope) === login?.scope;
    if (login && attempt > 1 && login.accessToken === this.newest && asksNothingNew)
      throw tokenRefused(this.context, challenge, login);
    await this.signingIn.join(signal, (cancelled) => this.signIn(challenge, attempt === 1, cancelled));
    return true;
  }

  /** The login to use in place of one that is due. If the refresh fails it is the same, and the server may judge it. */
  renew(due: Login): Promise<Login | undefined> {
    if (due.accessToken === this.unrenewable) return Promise.resolve(due);
    this.renewal ??= this.refresh(due).finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  /** A refresh token may work only once, so the lock is held from reading it until its successor is stored. */
  private async refresh(due: Login): Promise<Login | undefined> {
    let result: Login | undefined;
    await this.context.logins.update(async (logins) => {
      result = logins.find(({ issuer }) => issuer === due.issuer);
      if (!result) return logins;
      try {
        if (result.accessToken === due.accessToken && isRenewable(result))
          result = await requestToken(this.context, 'refresh', result);
      } catch (error) {
        this.context.report('refresh', `The token could not be renewed: ${reasonOf(error)}`, adviceFor(error), 'error');
        this.unrenewable = due.accessToken;
        if (error instanceof OAuthError && error.code === 'invalid_grant')
          result = { ...result, refreshToken: undefined };
      }
      return withLogin(logins, result);
    });
    return result;
  }

  private async signIn(challenge: Challenge, mayRefresh: boolean, cancelled: AbortSignal): Promise<void> {
    const { context } = this;
    const { settings, logins } = context;
    context.report('challenge', `The server answered ${describeChallenge(challenge)}.`);
    const { authority, scope: listed } = await discover(context, challenge.resourceMetadataUrl, cancelled);
    const held = logins
      .read()
      .find(
        (login) => login.issuer === authority.issuer && login.resource === authority.resource && fits(login, settings),
      );
    const stepUp = challenge.status === 403;
    if (held && isRenewable(held) && mayRefresh && !stepUp) {
      // An earlier failure may have been a passing one.
      this.unrenewable = undefined;
      const renewed = await this.renew(held);
      if (renewed && renewed.accessToken !== held.accessToken) return;
    }

    const chosen = settings.scopes?.join(' ');
    const scope = stepUp
      ? computeScopeUnion(held?.scope ?? chosen, challenge.scope)
      : computeScopeUnion(chosen || challenge.scope || listed);
    const wish = { authority, scope, challenge, stepUp: stepUp && held !== undefined };
    const grant =
      settings.grant === 'client_credentials' ? this.ownGrant(wish) : await authorize(context, wish, cancelled);
    const login = await requestToken(context, 'token', grant).catch((error: unknown) => {
      throw context.failure('token', `No token was issued: ${reasonOf(error)}`, adviceFor(error));
    });
    await logins.update((others) => withLogin(others, login));
    this.newest = login.accessToken;
  }

  private ownGrant({ authority, scope }: Wish): Grant {
    const client = givenClient(this.context, authority);
    if (client) return { ...authority, client, scope, grant: 'client_credentials' };
    throw this.context.failure(
      'client',
      'Client credentials need a client id.',
      'Give one, with its secret or private key.',
    );
  }
}
