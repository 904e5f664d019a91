import type { Question } from '@mcp-inspector/client';
import type { ListKind, MessageRef, Severity } from '@mcp-inspector/log';
import type { PostMortem, Remedy } from '@mcp-inspector/postmortem';
import type { ClientSettings, Server, Target, TransportName } from '@mcp-inspector/target';
import type { InSession, Method } from './protocol.ts';

/** `recorded` is a log that no one writes any more. */
export type Phase = 'starting' | 'ready' | 'failed' | 'stopped' | 'recorded';

export interface SessionSummary {
  id: string;
  name: string;
  phase: Phase;
  /** Where its entries come from. Only a `connection` can send. */
  source: 'connection' | 'tap' | 'file';
  /** With its credentials masked. */
  target: Target;
}

export interface ListState {
  /** Changes whenever the list does. */
  seq: number;
  count: number;
  problem?: string;
  ttlMs?: number;
  cacheScope?: string;
}

export interface OpenQuestion {
  id: number;
  kind: Question['kind'];
  /** Exact JSON text. */
  params: string;
  /** The run that raised it. */
  run?: number;
}

export interface SessionState extends SessionSummary {
  transport?: TransportName;
  revision?: string;
  version?: string;
  /** The reply in which the server describes itself. */
  handshake?: MessageRef;
  /** The latest `start` entry. */
  start?: number;
  /** What the server declared, as paths: `completions`, `resources.subscribe`. */
  capabilities: string[];
  lists: Partial<Record<ListKind, ListState>>;
  failure?: PostMortem;
  /** A server started as stdio has announced this URL instead of answering. */
  listensAt?: string;
  questions: OpenQuestion[];
  subscribed: string[];
  settings: ClientSettings;
  findings: Record<Severity, number>;
  logPath?: string;
  /** Troubles of the inspector's own, such as a full disk. */
  problems: string[];
}

export interface SessionsApi {
  queries: {
    'sessions/list': Method<object, SessionSummary[]>;
    'session/state': Method<InSession, SessionState>;
    'session/postMortem': Method<InSession & { seq: number }, PostMortem | undefined>;
  };
  commands: {
    /** Gives the session's id. A server that is open already keeps its one session. */
    'sessions/connect': Method<{ server: Server }, string>;
    'sessions/connectDemo': Method<object, string>;
    'session/close': Method<InSession>;
    'session/restart': Method<InSession>;
    'session/stop': Method<InSession>;
    /** Gives the round trip in milliseconds. From 2026-07-28, which has no ping, it is that of `server/discover`. */
    'session/ping': Method<InSession, number>;
    /** Changes the given settings; null puts one back to its default. Restarts the server if its handshake must change. */
    'session/configure': Method<InSession & { settings: ClientSettings }>;
    /** Gives the id of the session that has the fix. */
    'session/remedy': Method<InSession & { remedy: Remedy }, string>;
    /** Each value is whatever the page stored under its key. */
    'drafts/read': Method<InSession, Record<string, unknown>>;
    'drafts/write': Method<InSession & { key: string; draft: unknown }>;
  };
}
