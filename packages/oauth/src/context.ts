import { causeOf, Failure } from '@mcp-inspector/client';
import type { Emit, NoteEntry } from '@mcp-inspector/log';
import type { OAuthSettings, UrlTarget } from '@mcp-inspector/target';
import type { HttpClient } from '@mcp-inspector/transports';
import { readBody } from '@mcp-inspector/transports/http';
import type { FetchLike } from '@modelcontextprotocol/client';
import { checkUrl, filteredLookup } from './address-filter.ts';
import { type StepName, stepNote } from './flow.ts';
import type { Interaction } from './interaction.ts';
import { Logins, serverUrlOf } from './logins.ts';
import { maskCredentials } from './mask.ts';

/** Less than the time for which another process waits for the lock on the logins. */
const REQUEST_TIMEOUT_MS = 20_000;
const MAX_BODY_BYTES = 2 ** 20;

export interface Surroundings {
  target: UrlTarget;
  http: HttpClient;
  emit: Emit;
  interaction: Interaction | undefined;
  secrets: Set<string>;
}

/** What every step of a sign-in works with: the settings, the logins, and ways to the network and the log. */
export class Context {
  readonly serverUrl: URL;
  readonly settings: OAuthSettings;
  readonly logins: Logins;
  readonly interaction: Interaction | undefined;

  constructor(private readonly surroundings: Surroundings) {
    const { target, secrets, interaction } = surroundings;
    this.serverUrl = serverUrlOf(target.url);
    this.settings = target.oauth ?? {};
    this.logins = new Logins(this.serverUrl, secrets);
    this.interaction = interaction;
    this.hide(this.settings.clientSecret);
  }

  /** Keeps these out of the log, even where a server repeats them in its own words. */
  hide(...secrets: (string | undefined)[]): void {
    for (const secret of secrets) if (secret) this.surroundings.secrets.add(secret);
  }

  /** Puts a step's outcome in the log. */
  report(
    step: StepName,
    outcome: string,
    advice?: string,
    level: NoteEntry['level'] = advice ? 'warning' : 'info',
  ): void {
    this.surroundings.emit(stepNote(step, level, this.mask(outcome), advice && this.mask(advice)));
  }

  /** Puts a step's failure in the log, and returns it for throwing. */
  failure(step: StepName, outcome: string, advice: string, code = 'OAUTH_FAILED'): Failure {
    this.report(step, outcome, advice, 'error');
    return new Failure(code, this.mask(`${outcome} ${advice}`));
  }

  /** A `fetch` for the SDK, which follows redirects by calling it again. So each hop is checked and logged. */
  fetch(cancelled?: AbortSignal): FetchLike {
    const { http, emit } = this.surroundings;
    return async (input, { method = 'GET', headers, body: given } = {}) => {
      const url = new URL(input);
      checkUrl(url, this.serverUrl);
      const body = given?.toString();
      const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const exchange = http.nextExchange();
      const unreachable = (error: unknown): never => {
        const reason = timeout.aborted ? `no answer within ${REQUEST_TIMEOUT_MS / 1000} s` : causeOf(error).message;
        throw new Failure('UNREACHABLE', `The request to ${url.href} failed: ${reason}`);
      };
      const reply = await http
        .request({
          exchange,
          purpose: 'oauth',
          method,
          url,
          // Gateways in front of authorization servers often refuse a request that names no agent.
          headers: { 'user-agent': 'mcp-inspector', ...Object.fromEntries(new Headers(headers)) },
          body,
          loggedBody: body && this.mask(body),
          signal: cancelled ? AbortSignal.any([cancelled, timeout]) : timeout,
          lookup: url.hostname === this.serverUrl.hostname ? undefined : filteredLookup(),
        })
        .catch(unreachable);
      try {
        const bytes = await readBody(reply, MAX_BODY_BYTES);
        if (!bytes) throw new Error('its reply is larger than 1 MiB');
        const text = new TextDecoder().decode(bytes);
        reply.log(this.mask(text) || undefined);
        return new Response(text || null, { status: reply.status, headers: reply.headers });
      } catch (error) {
        emit({ kind: 'http-response', exchange, headers: {}, error: causeOf(error).message });
        return unreachable(error);
      }
    };
  }

  private mask(text: string): string {
    return maskCredentials(text, this.surroundings.secrets);
  }
}
