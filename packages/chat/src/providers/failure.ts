import { scrubber } from '@mcp-inspector/log';
import { maskUrl } from '@mcp-inspector/target';
import { type Access, PROVIDERS } from './index.ts';

const LONGEST_QUOTE = 2000;
const TOO_LONG = /too long|context.{0,12}(?:length|size|window)|too many tokens|too large/i;

/** A request to a model failed. The message names the cause and the next step. */
export class ModelFailure extends Error {
  constructor(
    readonly kind: 'key' | 'rate' | 'unreachable' | 'other',
    message: string,
  ) {
    super(message);
  }
}

/** What the errors of both libraries have. `error` is the provider's own JSON. */
interface LibraryError extends Error {
  status?: number;
  headers?: Headers;
  error?: { message?: unknown; error?: { message?: unknown } };
}

export const droppedStream = (): ModelFailure =>
  new ModelFailure('other', 'The connection to the model ended before its reply was complete. Try again.');

export function explain(thrown: unknown, { provider, url, key }: Access): ModelFailure {
  const { status, headers, error, cause } = thrown as LibraryError;
  const { code, message: reason } = (cause ?? thrown) as NodeJS.ErrnoException;
  const { keyVariable, urlVariable } = PROVIDERS[provider];
  // A provider may quote the key that it refuses.
  const scrub = scrubber(key ? [key] : []);
  const words = error?.error?.message ?? error?.message ?? reason;
  const said = scrub(String(words)).slice(0, LONGEST_QUOTE);
  const place = maskUrl(url);
  const failure = (kind: ModelFailure['kind'], account: string): ModelFailure =>
    new ModelFailure(kind, `${account}\n${status ? `HTTP ${status}: ` : ''}${said}`);

  if (status === 401 || status === 403)
    return failure('key', `${place} refused the key. Set ${keyVariable} to a valid one, or type one in the Chat tab.`);
  if (status === 429) {
    const seconds = Number(headers?.get('retry-after'));
    return failure(
      'rate',
      `A rate limit or a quota is reached. Try again ${seconds > 0 ? `in ${seconds} s` : 'later'}.`,
    );
  }
  if (status === 413 || ((status || error) && TOO_LONG.test(said)))
    return failure(
      'other',
      "The conversation is too long for the model's context. Offer fewer tools, choose a larger model, or start a new conversation.",
    );
  if (status === 404)
    return failure('other', `${place} has no such model or path. Check the model's name and ${urlVariable}.`);
  if (status && status >= 300 && status < 400)
    return failure('other', `${place} redirects elsewhere, and the key is not sent on. Give the final address.`);
  if (status && status < 500) return failure('other', 'The provider refused the request. The log has what was sent.');
  if (status || error) return failure('other', 'The provider failed, or is overloaded. Try again.');
  if (code === 'ECONNRESET') return droppedStream();
  return failure('unreachable', `No usable reply came from ${place}. Check that it is running, and ${urlVariable}.`);
}
