import type { Failure } from '@mcp-inspector/client';
import type { Headers } from '@mcp-inspector/log';
import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import { claimsOf } from '../claims.ts';
import type { Context } from '../context.ts';
import type { Login } from '../logins.ts';

export type Challenge = ReturnType<typeof extractWWWAuthenticateParams> & { status: number };

const LONGEST_QUOTED_BODY = 300;

/** Where the header gives no reason, a short body is the server's own word on it. */
export function challengeOf(status: number, headers: Headers, body: string): Challenge {
  const parameters = extractWWWAuthenticateParams(new Response(null, { headers }));
  const quoted = body.length <= LONGEST_QUOTED_BODY && !body.includes('<') ? body.trim() : undefined;
  return { ...parameters, status, errorDescription: parameters.errorDescription ?? quoted };
}

export function describeChallenge({ status, error, errorDescription, scope }: Challenge): string {
  return `HTTP ${status}${error ? ` ${error}` : ''}${errorDescription ? ` (${errorDescription})` : ''}${scope ? `, asking for ${scope}` : ''}`;
}

/** The server refuses a token that is as good as we can get. */
export function tokenRefused(context: Context, challenge: Challenge, login: Login | undefined): Failure {
  return context.failure(
    'access',
    `The server refuses the token that was just issued for it: ${describeChallenge(challenge)}.`,
    adviceOn(challenge, login),
    `HTTP_${challenge.status}`,
  );
}

function adviceOn({ status }: Challenge, login: Login | undefined): string {
  if (status === 403)
    return `The scopes asked for were: ${login?.scope ?? 'none'}. Check that the authorization server grants them, and that the server's challenge names all that it needs.`;
  const claims = login && claimsOf(login.accessToken);
  if (!claims)
    return "Check how the server verifies tokens: this one is opaque, so it must ask the authorization server, and can't decode it as a JWT.";
  const audiences = [claims.aud ?? []].flat();
  if (!audiences.includes(login.resource))
    return `The token's audience is ${audiences.join(', ') || 'missing'}, not ${login.resource}. The authorization server should copy the resource parameter into "aud".`;
  return `Check the server's token verifier: it should expect the issuer ${String(claims.iss)} and the audience ${login.resource}, have that issuer's keys, and agree with it on the time.`;
}
