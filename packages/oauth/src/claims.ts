import { isObject, type JsonObject, parse } from '@mcp-inspector/json';

/** What a token says of itself, if it is a JWT. The signature is not checked: this is only for showing. */
export function claimsOf(token: string): JsonObject | undefined {
  try {
    const claims = parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
    return isObject(claims) ? claims : undefined;
  } catch {
    return undefined;
  }
}
