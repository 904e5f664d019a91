import type { AppsApi } from './apps.ts';
import type { CallsApi } from './calls.ts';
import type { CheckApi } from './check.ts';
import type { EditsApi } from './edits.ts';
import type { LogApi } from './log.ts';
import type { ServersApi } from './servers.ts';
import type { SessionsApi } from './sessions.ts';

export type * from './apps.ts';
export type * from './calls.ts';
export type * from './check.ts';
export * from './edits.ts';
export type * from './log.ts';
export * from './protocol.ts';
export type * from './servers.ts';
export type * from './sessions.ts';

type Api = AppsApi & CallsApi & CheckApi & EditsApi & LogApi & ServersApi & SessionsApi;

export type Queries = Api['queries'];
export type Commands = Api['commands'];
