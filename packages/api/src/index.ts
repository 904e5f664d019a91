import type { AppsApi } from './apps.ts';
import type { CallsApi } from './calls.ts';
import type { ChatApi } from './chat.ts';
import type { CheckApi } from './check.ts';
import type { EditsApi } from './edits.ts';
import type { LogApi } from './log.ts';
import type { RecordingsApi } from './recordings.ts';
import type { ServersApi } from './servers.ts';
import type { SessionsApi } from './sessions.ts';
import type { SignInApi } from './sign-in.ts';
import type { SuitesApi } from './suites.ts';

export type * from './apps.ts';
export type * from './calls.ts';
export type * from './chat.ts';
export type * from './check.ts';
export * from './edits.ts';
export type * from './log.ts';
export * from './protocol.ts';
export * from './recordings.ts';
export type * from './servers.ts';
export type * from './sessions.ts';
export type * from './sign-in.ts';
export * from './suites.ts';

type Api = AppsApi &
  CallsApi &
  ChatApi &
  CheckApi &
  EditsApi &
  LogApi &
  RecordingsApi &
  ServersApi &
  SessionsApi &
  SignInApi &
  SuitesApi;

export type Queries = Api['queries'];
export type Commands = Api['commands'];
