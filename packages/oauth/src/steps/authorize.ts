import { randomBytes } from 'node:crypto';
import { OAuthError, startAuthorization, validateAuthorizationResponseIssuer } from '@modelcontextprotocol/client';
import { checkUrl } from '../address-filter.ts';
import type { Context } from '../context.ts';
import type { Interaction } from '../interaction.ts';
import type { Authority } from '../logins.ts';
import { adviceFor, reasonOf } from '../reason.ts';
import { openRedirect } from '../redirect.ts';
import type { Challenge } from './access.ts';
import { documentClient, givenClient, offersNoOAuth, register } from './identify.ts';
import type { Grant } from './token.ts';

export interface Wish {
  authority: Authority;
  scope: string | undefined;
  challenge: Challenge;
  stepUp: boolean;
}

/** Takes the user through the authorization server, and comes back with a code. */
export async function authorize(context: Context, wish: Wish, cancelled: AbortSignal): Promise<Grant> {
  const { interaction, settings } = context;
  if (!interaction && !wish.authority.metadata && !settings.clientId) throw offersNoOAuth(context, wish.challenge);
  if (!interaction)
    throw context.failure(
      'authorize',
      `The server wants a sign-in at ${wish.authority.issuer}${wish.stepUp ? ` for the scopes ${wish.scope}` : ''}, and nobody is here to do it.`,
      'Sign in once from a terminal or the page, and that login is used here too. Or use client credentials, or --header "Authorization: Bearer …".',
      'AUTH_REQUIRED',
    );
  const ending = new AbortController();
  const cancel = (): void => ending.abort(cancelled.reason);
  cancelled.addEventListener('abort', cancel);
  try {
    return await visit(context, interaction, wish, ending);
  } finally {
    cancelled.removeEventListener('abort', cancel);
    ending.abort();
  }
}

async function visit(
  context: Context,
  interaction: Interaction,
  { authority, scope: needed, challenge, stepUp }: Wish,
  ending: AbortController,
): Promise<Grant> {
  const { issuer, metadata, resource } = authority;
  const over = ending.signal;
  const addsOffline =
    needed && metadata?.scopes_supported?.includes('offline_access') && !needed.split(' ').includes('offline_access');
  const scope = addsOffline ? `${needed} offline_access` : needed;

  const redirect = await openRedirect(interaction, context.settings, over).catch((error: unknown) => {
    throw context.failure(
      'client',
      `The callback URL can't be listened on: ${reasonOf(error)}`,
      'Free its port, or give another callback URL that the client is registered with.',
    );
  });
  const redirectUri = redirect.url;
  const client =
    givenClient(context, authority) ??
    documentClient(context, authority) ??
    (await register(context, authority, { redirectUri, scope, challenge }, over));

  const state = randomBytes(24).toString('base64url');
  const { authorizationUrl, codeVerifier } = await startAuthorization(issuer, {
    metadata,
    clientInformation: { client_id: client.id },
    redirectUrl: redirectUri,
    scope,
    state,
    resource,
  })
    .then((start) => {
      checkUrl(start.authorizationUrl, context.serverUrl);
      return start;
    })
    .catch((error: unknown) => {
      throw context.failure(
        'authorize',
        reasonOf(error),
        'The authorization server needs an http(s) authorization_endpoint, the response type "code", and PKCE with S256.',
      );
    });
  over.throwIfAborted();

  const callback = redirect.callbacks.expect(state, over);
  context.report('authorize', `The user is asked to open ${authorizationUrl}`);
  const decline = (): void => {
    if (!over.aborted)
      ending.abort(context.failure('callback', 'The sign-in was cancelled.', 'Try again to sign in.', 'AUTH_REQUIRED'));
  };
  interaction.present({ url: authorizationUrl.href, scope, stepUp, over, decline });
  const parameters = await callback;
  const code = codeFrom(context, authority, parameters);
  context.hide(code, codeVerifier);
  return { ...authority, client, scope, grant: 'authorization_code', proof: { code, codeVerifier, redirectUri } };
}

/** The issuer is checked first: an error from anyone else must not be shown (RFC 9207). */
function codeFrom(context: Context, { issuer, metadata }: Authority, parameters: URLSearchParams): string {
  const iss = parameters.get('iss') ?? undefined;
  try {
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: metadata?.issuer,
      issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
    });
  } catch {
    throw context.failure(
      'callback',
      iss === undefined
        ? 'The callback has no iss, although the metadata promises one.'
        : `The callback's iss is ${iss}, not ${issuer}.`,
      `The authorization server must send iss as exactly ${issuer} (RFC 9207).`,
    );
  }
  const [code, errorCode] = [parameters.get('code'), parameters.get('error')];
  if (errorCode) {
    const error = new OAuthError(errorCode, parameters.get('error_description') ?? errorCode);
    throw context.failure('callback', `The authorization server refused: ${reasonOf(error)}`, adviceFor(error));
  }
  if (!code)
    throw context.failure(
      'callback',
      'The callback has neither a code nor an error.',
      'The authorization server must put one of them in the query of the redirect.',
    );
  context.report('callback', `The browser came back with a code and the right state${iss ? ' and iss' : ''}.`);
  return code;
}
