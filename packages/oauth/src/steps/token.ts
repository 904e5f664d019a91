import { asNumber, stringify } from '@mcp-inspector/json';
import {
  type AddClientAuthentication,
  createPrivateKeyJwtAuth,
  fetchToken,
  type OAuthClientProvider,
  prepareAuthorizationCodeRequest,
} from '@modelcontextprotocol/client';
import { claimsOf } from '../claims.ts';
import type { Context } from '../context.ts';
import type { Login } from '../logins.ts';

/** What a token is asked for with: a code, a refresh token, or the client's credentials alone. */
export interface Grant extends Omit<Login, 'accessToken' | 'issuedAt' | 'expiresAt'> {
  proof?: { code: string; codeVerifier: string; redirectUri: string };
}

/** It is never cancelled: a rotated refresh token that we didn't wait for would be lost. Throws the SDK's errors. */
export async function requestToken(context: Context, step: 'token' | 'refresh', grant: Grant): Promise<Login> {
  const { issuer, resource, metadata, client, scope } = grant;
  const isGiven = client.id === context.settings.clientId;
  // `fetchToken` uses no more of a provider than this.
  const provider = {
    clientMetadata: { redirect_uris: [] },
    clientInformation: () => ({
      issuer,
      client_id: client.id,
      client_secret: (isGiven && context.settings.clientSecret) || client.secret,
      token_endpoint_auth_method: client.authMethod,
    }),
    prepareTokenRequest: () => parametersOf(grant),
    addClientAuthentication: client.from === 'registration' ? undefined : signedAssertion(context, client.id),
  } satisfies Partial<OAuthClientProvider>;
  const issuedAt = Date.now();
  const tokens = await fetchToken(provider as unknown as OAuthClientProvider, issuer, {
    metadata,
    resource,
    fetchFn: context.fetch(),
  });
  context.hide(tokens.access_token, tokens.refresh_token, tokens.id_token);

  const claims = claimsOf(tokens.access_token);
  const claimedExpiry = asNumber(claims?.exp);
  const expiresAt = tokens.expires_in ? issuedAt + tokens.expires_in * 1000 : claimedExpiry && claimedExpiry * 1000;
  const refreshToken = tokens.refresh_token ?? grant.refreshToken;
  const granted = tokens.scope ?? scope;
  const facts = [
    `Got ${claims ? 'a JWT' : 'an opaque token'}${granted ? ` for ${granted}` : ''}`,
    expiresAt ? `good for ${Math.round((expiresAt - issuedAt) / 1000)} s` : 'of unknown lifetime',
    `with ${refreshToken ? 'a' : 'no'} refresh token.${claims ? ` Claims: ${stringify(claims)}` : ''}`,
  ];
  const isBearer = tokens.token_type.toLowerCase() === 'bearer';
  context.report(
    step,
    facts.join(', '),
    isBearer ? undefined : `Its token_type is ${tokens.token_type}. MCP clients send only Bearer tokens.`,
  );
  return {
    issuer,
    resource,
    metadata,
    client,
    grant: grant.grant,
    scope,
    accessToken: tokens.access_token,
    refreshToken,
    issuedAt,
    expiresAt,
  };
}

function parametersOf({ proof, refreshToken, grant, scope }: Grant): URLSearchParams {
  if (proof) return prepareAuthorizationCodeRequest(proof.code, proof.codeVerifier, proof.redirectUri);
  if (refreshToken && grant === 'authorization_code')
    return new URLSearchParams({ grant_type: 'refresh_token', refresh_token: refreshToken });
  return new URLSearchParams({ grant_type: 'client_credentials', ...(scope && { scope }) });
}

function signedAssertion({ settings: { privateKey } }: Context, clientId: string): AddClientAuthentication | undefined {
  return (
    privateKey &&
    createPrivateKeyJwtAuth({
      issuer: clientId,
      subject: clientId,
      privateKey: privateKey.pem,
      alg: privateKey.algorithm,
    })
  );
}
