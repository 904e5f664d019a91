import { basename } from 'node:path';
import type { Phase, SessionState, SessionSummary } from '@mcp-inspector/api';
import { asString, isObject, type JsonObject } from '@mcp-inspector/json';
import { LIST_KINDS, type Log, type StartEntry } from '@mcp-inspector/log';
import { announcedUrl, type PostMortem, postMortem } from '@mcp-inspector/postmortem';
import { maskTarget, type Target } from '@mcp-inspector/target';
import { isInstalled } from '@mcp-inspector/transports';
import { existing, perSession, type Session } from './session.ts';

const STARTUP_LINES_READ = 200;

const postMortems = perSession(() => new Map<number, PostMortem | undefined>());

export function postMortemOf(session: Session, seq: number): PostMortem | undefined {
  const known = postMortems(session);
  if (!known.has(seq)) known.set(seq, postMortem(session.log, existing(session.log, seq), session.live && isInstalled));
  return known.get(seq);
}

function failureOf(session: Session): PostMortem | undefined {
  const { end } = session.log.life;
  return end === undefined || session.live?.connection.isStarting ? undefined : postMortemOf(session, end);
}

function phaseOf(session: Session): Phase {
  const connection = session.live?.connection;
  if (!connection) return session.isGrowing ? 'ready' : 'recorded';
  if (connection.client) return 'ready';
  if (connection.isStarting) return 'starting';
  return failureOf(session) ? 'failed' : 'stopped';
}

export function shortName(target: Target): string {
  if (target.type === 'url') return target.url.replace(/^\w+:\/\//, '');
  return basename(target.args.findLast((arg) => /\.\w+$/.test(arg)) ?? target.command);
}

export function summaryOf(session: Session): SessionSummary {
  const { id, source, log, live } = session;
  const target = live ? maskTarget(live.connection.server) : log.header.target;
  const name = asString(log.server?.serverInfo.name) || asString(log.header.name) || shortName(target);
  return { id, name, source, target, phase: phaseOf(session) };
}

function capabilityPaths(capabilities: JsonObject, depth = 4): string[] {
  return Object.entries(capabilities).flatMap(([key, value]) => {
    const inner = isObject(value) && depth > 1 ? capabilityPaths(value, depth - 1) : [];
    return value ? [key, ...inner.map((path) => `${key}.${path}`)] : [];
  });
}

/** A server that has announced a URL may never answer on stdio, and the user shouldn't wait a minute to learn that. */
function urlInStartupOutput(log: Log, start: number): string | undefined {
  for (let seq = start; seq < Math.min(log.length, start + STARTUP_LINES_READ); seq++) {
    const kind = log.index.kind.get(seq);
    const entry = kind === 'stderr' || kind === 'stray' ? log.read(seq).entry : undefined;
    const url = entry && 'text' in entry ? announcedUrl(entry.text.slice(0, 1000)) : undefined;
    if (url) return url;
  }
  return undefined;
}

function unsavedLog({ log: { store } }: Session): string | undefined {
  const advice =
    'Its latest 512 MiB stay in memory until the inspector quits. Free some space, or set MCP_INSPECTOR_HOME to another folder.';
  return store.failure && `The log can't be written to ${store.path} (${store.failure.message}). ${advice}`;
}

export function stateOf(session: Session): SessionState {
  const { log, live, preferences } = session;
  const { identity, catalog, life } = log;
  const summary = summaryOf(session);
  const start = life.start === undefined ? undefined : (log.read(life.start).entry as StartEntry);
  const lists = LIST_KINDS.flatMap((kind) => {
    const listing = catalog.current[kind];
    return listing ? [[kind, { ...listing, pages: undefined }]] : [];
  });
  const findings = { error: 0, warning: 0, info: 0 };
  for (const { severity } of session.checking.checker?.findings ?? []) findings[severity]++;
  return {
    ...summary,
    transport: start?.transport,
    start: life.start,
    revision: log.server?.revision,
    version: asString(log.server?.serverInfo.version),
    handshake: identity?.reply,
    capabilities: capabilityPaths(identity?.capabilities ?? {}),
    lists: Object.fromEntries(lists),
    failure: failureOf(session),
    listensAt: summary.phase === 'starting' && start?.process ? urlInStartupOutput(log, life.start ?? 0) : undefined,
    questions: live?.questions.open ?? [],
    subscribed: [...(live?.subscribed ?? [])],
    settings: live?.connection.server.settings ?? {},
    findings,
    logPath: log.store.path,
    problems: [...session.problems, unsavedLog(session), preferences.problem].filter(
      (problem) => problem !== undefined,
    ),
  };
}
