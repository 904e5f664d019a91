import { asArray, asObject, asString, type Json } from '@mcp-inspector/json';
import { connectTimeoutOf, isRevision, LAST_LEGACY_REVISION, MODERN_REVISION, REVISIONS } from '@mcp-inspector/target';
import type { Client, RequestOptions } from './client.ts';
import { delay } from './clock.ts';
import type { Outcome } from './requests.ts';
import { Failure } from './transport.ts';

const UNSUPPORTED_VERSION = -32022;
/** Only a server of 2026-07-28 or later sends these. */
const MODERN_ERRORS: (Json | undefined)[] = [-32020, -32021, UNSUPPORTED_VERSION];
/** A server that has answered the ping is up, so its answer to the line before is moments away if it ever comes. */
const GRACE_AFTER_PING_MS = 250;
/** Silence this long is either a slow start or a server that ignores all before `initialize`. Sending that tells which. */
const SILENCE_MS = 3000;
/** Ways for an older server to stumble over the probe. Any other failure would befall `initialize` too. */
const STUMBLES = /^(?:HTTP_(?!401|403|429)|NO_REPLY|HTML_PAGE|ECONNRESET|TIMEOUT)/;

/**
 * `done`: the handshake is complete. The others ask for a fresh start in a known era: the probe ended the server, or
 * it took both the probe and `initialize` and is now in neither state for sure.
 */
export type ProbeResult = { next: 'done'; silent?: boolean } | { next: 'restart'; era: 'legacy' | 'modern' };

/** The handshake of 2026-07-28. Throws a `Failure`. */
export async function discover(client: Client): Promise<void> {
  const outcome = await sendDiscover(client, {
    revision: MODERN_REVISION,
    timeoutMs: connectTimeoutOf(client.settings),
  });
  if (!adoptModern(client, outcome)) throw failureOf('server/discover', outcome);
}

/** The handshake of the earlier revisions. Throws a `Failure`. */
export async function initialize(client: Client, revision?: string): Promise<void> {
  await adoptLegacy(client, await sendInitialize(client, revision));
}

/** Finds the server's era on the running connection, and completes that era's handshake. Throws a `Failure`. */
export async function probe(client: Client): Promise<ProbeResult> {
  const settled = new AbortController();
  const options = { revision: MODERN_REVISION, probe: true, signal: settled.signal } as const;
  const overHttp = client.transport.name === 'http';
  const discovery = sendDiscover(client, { ...options, timeoutMs: overHttp ? connectTimeoutOf(client.settings) : 0 });
  // Any server answers a ping in some way, which shows that it has passed over the line before.
  const ping = overHttp ? undefined : client.request('ping', {}, { ...options, timeoutMs: 0 });
  try {
    const passedOver = ping?.then(() => delay(GRACE_AFTER_PING_MS, settled.signal));
    const silence =
      ping && delay(Math.min(SILENCE_MS, connectTimeoutOf(client.settings) / 2 || SILENCE_MS), settled.signal);
    const first = await Promise.race([discovery, ...(passedOver && silence ? [passedOver, silence] : [])]);
    if (first && adoptModern(client, first)) return { next: 'done' };
    if (first?.status === 'crashed' && !overHttp && !first.cause) return { next: 'restart', era: 'legacy' };
    if (first?.cause && !STUMBLES.test(first.cause.code)) throw failureOf('server/discover', first);

    const offered = first ? offeredRevisions(first)?.filter(isRevision).sort().at(-1) : undefined;
    const initialized = await sendInitialize(client, offered);
    if (initialized.status === 'crashed' && !overHttp) return { next: 'restart', era: 'legacy' };
    // A slow starter answers all three lines in turn.
    const late = first
      ? undefined
      : await Promise.race([discovery, delay(initialized.reply ? GRACE_AFTER_PING_MS : 0, settled.signal)]);
    if (late && offeredRevisions(late)?.includes(MODERN_REVISION)) {
      if (initialized.status === 'ok') return { next: 'restart', era: 'modern' };
      client.log.index.setProbe(client.log.index.rowOf(initialized.seq), true);
      if (adoptModern(client, late)) return { next: 'done' };
    }
    await adoptLegacy(client, initialized);
    return { next: 'done', silent: !first && !late };
  } finally {
    // The ping of a modern server is answered a moment after its discover result.
    void Promise.race([Promise.all([discovery, ping]), delay(GRACE_AFTER_PING_MS, settled.signal)]).then(() =>
      settled.abort(),
    );
  }
}

/** A server that turns the revision down and yet lists it is asked once more, as the specification says. */
async function sendDiscover(client: Client, options: RequestOptions): Promise<Outcome> {
  const outcome = await client.request('server/discover', {}, options);
  const listsIt =
    outcome.reply?.error?.code === UNSUPPORTED_VERSION && offeredRevisions(outcome)?.includes(MODERN_REVISION);
  return listsIt ? client.request('server/discover', {}, options) : outcome;
}

/** The revisions that a discover result or a version error lists. */
function offeredRevisions({ reply }: Outcome): Json[] | undefined {
  const offered = reply?.error ? asObject(reply.error.data).supported : reply?.result.supportedVersions;
  return Array.isArray(offered) ? offered : undefined;
}

/** False if the reply leaves `initialize` worth trying. */
function adoptModern(client: Client, outcome: Outcome): boolean {
  const offered = offeredRevisions(outcome);
  const error = outcome.reply?.error;
  if (!error && offered?.includes(MODERN_REVISION)) {
    client.requests.revision = MODERN_REVISION;
    return true;
  }
  const isModernServer = error ? MODERN_ERRORS.includes(error.code) : offered !== undefined;
  if (!isModernServer || offered?.some((revision) => isRevision(revision) && revision !== MODERN_REVISION))
    return false;
  throw offered ? noCommonRevision(offered) : failureOf('server/discover', outcome);
}

function sendInitialize(client: Client, revision: string = LAST_LEGACY_REVISION): Promise<Outcome> {
  const protocolVersion = revision === MODERN_REVISION ? LAST_LEGACY_REVISION : revision;
  const capabilities = client.capabilitiesFor(protocolVersion);
  return client.request(
    'initialize',
    { protocolVersion, capabilities, clientInfo: client.clientInfo },
    { timeoutMs: connectTimeoutOf(client.settings) },
  );
}

async function adoptLegacy(client: Client, outcome: Outcome): Promise<void> {
  if (outcome.status !== 'ok') throw failureOf('initialize', outcome);
  const { protocol } = client.settings;
  const revision = asString(outcome.reply?.result.protocolVersion) ?? LAST_LEGACY_REVISION;
  if (isRevision(protocol) && revision !== protocol) {
    client.log.append({
      kind: 'note',
      level: 'warning',
      code: 'other-revision',
      text: `The server answered with revision ${revision}, not the pinned ${protocol}.`,
    });
  } else if (!isRevision(revision)) {
    throw noCommonRevision([revision]);
  }
  // Whatever it calls itself, a server that took `initialize` is spoken to in that era's way.
  client.requests.revision = revision >= MODERN_REVISION ? LAST_LEGACY_REVISION : revision;
  const sent = new AbortController();
  await Promise.race([client.requests.notify('notifications/initialized'), delay(SILENCE_MS, sent.signal)]);
  sent.abort();
}

function noCommonRevision(offered: Json[]): Failure {
  const theirs = offered.filter((revision) => typeof revision === 'string').join(', ') || 'none';
  return new Failure(
    'NO_COMMON_REVISION',
    `The server offers revision ${theirs}. The inspector speaks ${REVISIONS.join(', ')}.`,
  );
}

function failureOf(method: string, outcome: Outcome): Failure {
  const { cause, reply } = outcome;
  if (cause) return new Failure(cause.code, cause.message);
  if (!reply) return new Failure('ENDED', `The connection ended before the reply to ${method}.`);
  const offered = asArray(offeredRevisions(outcome));
  if (offered.length > 0)
    return new Failure(
      'NO_COMMON_REVISION',
      `The server refused ${method}. It speaks only ${offered.filter((each) => typeof each === 'string').join(', ')}.`,
    );
  if (!reply.error) return new Failure('REFUSED', `The reply to ${method} lists no supportedVersions.`);
  return new Failure(
    'REFUSED',
    `The server refused ${method}: ${asString(reply.error.message) ?? 'its error has no message'}`,
  );
}
