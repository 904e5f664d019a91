import type { Failure } from '@mcp-inspector/client';
import { isHttpsUrl, registerClient } from '@modelcontextprotocol/client';
import type { Context } from '../context.ts';
import type { Authority, ClientIdentity } from '../logins.ts';
import { reasonOf } from '../reason.ts';
import { type Challenge, describeChallenge } from './access.ts';

const USE_OWN_CLIENT = 'give the id of a client that you registered there (--client-id, or the sign-in settings).';

/** The server refuses us, and shows no sign of OAuth. */
export const offersNoOAuth = (context: Context, challenge: Challenge): Failure =>
  context.failure(
    'client',
    `The server answered ${describeChallenge(challenge)} and offers no OAuth sign-in, so it probably wants an API key, or refuses the one it got.`,
    'Send the key as a header, such as --header "Authorization: Bearer …". If it is meant to use OAuth, it must serve resource metadata (RFC 9728).',
    'HTTP_401',
  );

/** The client of the settings, if they name one. It stays bound to the issuer that it was first used with. */
export function givenClient(context: Context, { issuer }: Authority): ClientIdentity | undefined {
  const { clientId } = context.settings;
  if (!clientId) return undefined;
  const earlier = context.logins.read().find(({ client }) => client.from === 'settings' && client.id === clientId);
  if (earlier && earlier.issuer !== issuer)
    throw context.failure(
      'client',
      `The client ${clientId} belongs to ${earlier.issuer}, but the server now names ${issuer}, which was not sent its credentials.`,
      'If that change is yours, sign out (--relogin) and try again.',
    );
  context.report('client', `Using the given client ${clientId}.`);
  return { id: clientId, from: 'settings' };
}

export function documentClient(context: Context, { metadata }: Authority): ClientIdentity | undefined {
  const { clientMetadataUrl: id } = context.settings;
  if (!id || !metadata?.client_id_metadata_document_supported) return undefined;
  if (!isHttpsUrl(id))
    throw context.failure(
      'client',
      `${id} can't be a client's metadata document.`,
      'Give an https URL that has a path.',
    );
  context.report('client', `Using the client metadata document ${id}.`);
  return { id, from: 'document' };
}

/**
 * Each sign-in registers afresh. A server in development forgets its clients whenever it restarts, and it tells only
 * the browser so, which would leave us waiting.
 */
export async function register(
  context: Context,
  { issuer, metadata }: Authority,
  { redirectUri, scope, challenge }: { redirectUri: string; scope: string | undefined; challenge: Challenge },
  signal: AbortSignal,
): Promise<ClientIdentity> {
  if (metadata && !metadata.registration_endpoint)
    throw context.failure(
      'client',
      `${issuer} has no registration endpoint.`,
      `Allow the redirect ${redirectUri}, and ${USE_OWN_CLIENT}${metadata.client_id_metadata_document_supported ? ' It also takes a client metadata URL.' : ''}`,
    );
  const methods = metadata?.token_endpoint_auth_methods_supported;
  const canRefresh = metadata?.grant_types_supported?.includes('refresh_token') ?? true;
  const clientMetadata = {
    client_name: 'mcp-inspector',
    application_type: redirectUri.startsWith('https:') ? 'web' : 'native',
    redirect_uris: [redirectUri],
    response_types: ['code'],
    grant_types: [
      'authorization_code',
      ...(canRefresh || metadata?.scopes_supported?.includes('offline_access') ? ['refresh_token'] : []),
    ],
    token_endpoint_auth_method:
      ['none', 'client_secret_post', 'client_secret_basic'].find((method) => methods?.includes(method)) ?? 'none',
  };
  try {
    const client = await registerClient(issuer, { metadata, clientMetadata, scope, fetchFn: context.fetch(signal) });
    context.hide(client.client_secret);
    context.report('client', `Registered as ${client.client_id}.`);
    return {
      id: client.client_id,
      from: 'registration',
      secret: client.client_secret,
      authMethod: client.token_endpoint_auth_method,
    };
  } catch (error) {
    signal.throwIfAborted();
    if (!metadata) throw offersNoOAuth(context, challenge);
    throw context.failure(
      'client',
      `Registration failed: ${reasonOf(error)}`,
      `Let ${issuer} register a client with the redirect ${redirectUri}, or ${USE_OWN_CLIENT}`,
    );
  }
}
