import {
  type AuthorizationServerMetadata,
  assertSecureTokenEndpoint,
  checkResourceAllowed,
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  IssuerMismatchError,
  type OAuthProtectedResourceMetadata,
} from '@modelcontextprotocol/client';
import type { Context } from '../context.ts';
import type { Authority } from '../logins.ts';
import { isSchemaError, reasonOf } from '../reason.ts';

const SERVE_RESOURCE_METADATA =
  'The server should serve JSON with "resource" and "authorization_servers", and name its URL in WWW-Authenticate as resource_metadata="…".';

export interface Discovery {
  authority: Authority;
  /** The scopes that the resource lists. */
  scope?: string;
}

/** Finds the authorization server: by the resource's metadata, or else at the server's own origin, as in 2025-03-26. */
export async function discover(context: Context, named: URL | undefined, signal: AbortSignal): Promise<Discovery> {
  const { serverUrl } = context;
  let document: OAuthProtectedResourceMetadata;
  try {
    document = await discoverOAuthProtectedResourceMetadata(
      serverUrl,
      { resourceMetadataUrl: named },
      context.fetch(signal),
    );
  } catch (error) {
    signal.throwIfAborted();
    const reason = /does not implement/.test(reasonOf(error)) ? 'HTTP 404.' : reasonOf(error);
    const isBroken = named !== undefined || isSchemaError(error);
    const outcome = isBroken
      ? `The resource metadata${named ? ` at ${named}` : ''} is unusable: ${reason}`
      : 'The server has no resource metadata.';
    context.report('resource', outcome, SERVE_RESOURCE_METADATA);
    const issuer = serverUrl.origin;
    const metadata = await issuerMetadata(context, `${issuer}/`, signal, true);
    if (!metadata && isBroken)
      throw context.failure(
        'issuer',
        `${outcome} Nor is the server its own authorization server.`,
        SERVE_RESOURCE_METADATA,
      );
    if (!metadata)
      context.report(
        'issuer',
        `${issuer} has no authorization server metadata either.`,
        'Only the default endpoints of 2025-03-26 are left to try.',
      );
    return {
      authority: {
        issuer: metadata?.issuer ?? issuer,
        resource: issuer + serverUrl.pathname.replace(/^\/$/, ''),
        metadata,
      },
    };
  }

  const { resource, authorization_servers: [issuer] = [], scopes_supported: scopes } = document;
  if (!checkResourceAllowed({ requestedResource: serverUrl, configuredResource: resource }))
    throw context.failure(
      'resource',
      `The metadata is for the resource ${resource}, but the server was reached at ${serverUrl}.`,
      'Connect to that URL, or set "resource" to the URL that clients use. Scheme, host and port must be the same: localhost is not 127.0.0.1.',
    );
  if (!issuer)
    throw context.failure(
      'resource',
      'The metadata names no authorization server.',
      'List at least one issuer URL in "authorization_servers".',
    );
  context.report('resource', `Tokens for ${resource} come from ${issuer}.`);

  const metadata = await issuerMetadata(context, issuer, signal, false);
  if (!metadata)
    throw context.failure(
      'issuer',
      `${issuer} has no metadata at any of the well-known locations.`,
      '"authorization_servers" must hold the issuer\'s URL, not an endpoint, and the issuer must serve RFC 8414 or OpenID Connect metadata.',
    );
  return { authority: { issuer: metadata.issuer, resource, metadata }, scope: scopes?.join(' ') };
}

/** On a mere guess, a reply that is no metadata at all counts as none. */
async function issuerMetadata(
  context: Context,
  issuer: string,
  signal: AbortSignal,
  isGuess: boolean,
): Promise<AuthorizationServerMetadata | undefined> {
  let metadata: AuthorizationServerMetadata | undefined;
  try {
    metadata = await discoverAuthorizationServerMetadata(issuer, { fetchFn: context.fetch(signal) });
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof IssuerMismatchError)
      throw context.failure(
        'issuer',
        `The metadata of ${issuer} gives its issuer as ${error.received}.`,
        'Make "issuer" there and the entry in "authorization_servers" the same string, trailing slash included.',
      );
    if (isGuess && !isSchemaError(error)) return undefined;
    throw context.failure(
      'issuer',
      `The metadata of ${issuer} is unusable: ${reasonOf(error)}`,
      'The authorization server must be reachable from this machine, and serve valid RFC 8414 or OpenID Connect metadata.',
    );
  }
  if (metadata) review(context, metadata);
  return metadata;
}

function review(context: Context, metadata: AuthorizationServerMetadata): void {
  try {
    assertSecureTokenEndpoint(metadata.token_endpoint);
  } catch {
    throw context.failure(
      'issuer',
      `The token endpoint ${metadata.token_endpoint} is not https, so no credentials are sent to it.`,
      'Serve it over https, or on localhost.',
    );
  }
  const lacksPkce = context.settings.grant !== 'client_credentials' && !metadata.code_challenge_methods_supported;
  context.report(
    'issuer',
    `${metadata.issuer} issues tokens at ${metadata.token_endpoint}.`,
    lacksPkce
      ? 'Add "code_challenge_methods_supported": ["S256"] to its metadata. Without it, clients that keep to the specification stop here.'
      : undefined,
  );
}
