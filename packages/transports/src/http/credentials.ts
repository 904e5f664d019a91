import { unescape as percentDecoded } from 'node:querystring';

/** Parts a URL from the user and password in it, which go in a header. Node's own way throws at a bare `%`. */
export function splitCredentials(text: string): { url: URL; basic: string | undefined } {
  const url = new URL(text);
  const { username, password } = url;
  url.username = url.password = '';
  const pair = Buffer.from(percentDecoded(`${username}:${password}`));
  return { url, basic: username || password ? `Basic ${pair.toString('base64')}` : undefined };
}
