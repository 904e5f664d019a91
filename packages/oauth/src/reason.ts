import { causeOf } from '@mcp-inspector/client';
import { OAuthError } from '@modelcontextprotocol/client';

const LONGEST_REASON = 400;

interface SchemaError {
  issues: { path: PropertyKey[]; message: string }[];
}

/** The reply was JSON, of the wrong shape. */
export const isSchemaError = (error: unknown): error is SchemaError => Array.isArray((error as SchemaError).issues);

function rawReasonOf(error: unknown): string {
  if (isSchemaError(error))
    return error.issues.map(({ path, message }) => `${path.join('.') || 'the reply'}: ${message}`).join('; ');
  // The parser's own message quotes the reply, which may be a token.
  if (error instanceof SyntaxError) return 'the reply is not JSON';
  if (!(error instanceof OAuthError)) return causeOf(error).message;
  const malformed = /^(HTTP \d+)?(?:: )?Invalid OAuth error response/.exec(error.message);
  if (malformed) return `${malformed[1] ?? 'a reply'} that is no OAuth error object`;
  return error.message && error.message !== error.code ? `${error.code} (${error.message})` : error.code;
}

/** One sentence for an error of the SDK. A long one is cut between words, so that no half of a secret escapes masking. */
export function reasonOf(error: unknown): string {
  const reason = rawReasonOf(error);
  const short =
    reason.length > LONGEST_REASON ? `${reason.slice(0, reason.lastIndexOf(' ', LONGEST_REASON) + 1)}…` : reason;
  return short.replace(/\.?$/, '.');
}

const ADVICE: Record<string, string> = {
  access_denied: 'The user or a policy said no. Sign in again, and allow the access.',
  invalid_client:
    'Check the client id and its secret or key, and the authentication method that the client is registered with.',
  invalid_grant:
    'The code or refresh token is spent, expired or unknown to the authorization server, or its PKCE or redirect_uri check failed.',
  invalid_scope:
    'The server should name only scopes that the authorization server allows this client. Or set the scopes yourself.',
  invalid_target: "The authorization server must accept the server's URL as a resource (RFC 8707).",
  unauthorized_client: 'Allow this grant type for the client at the authorization server.',
  unsupported_grant_type: 'Turn this grant type on at the authorization server.',
};

/** What to change after an error from the authorization or token endpoint. */
export function adviceFor(error: unknown): string {
  if (error instanceof OAuthError && Object.hasOwn(ADVICE, error.code)) return ADVICE[error.code] as string;
  if (isSchemaError(error) || error instanceof SyntaxError)
    return 'The token endpoint must answer with a JSON object that has access_token and token_type.';
  return "Look at the authorization server's reply and at its own log.";
}
