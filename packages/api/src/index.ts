import type { CallsApi } from './calls.ts';
import type { LogApi } from './log.ts';
import type { SessionsApi } from './sessions.ts';

export type * from './calls.ts';
export type * from './log.ts';
export * from './protocol.ts';
export type * from './sessions.ts';

type Api = SessionsApi & CallsApi & LogApi;

export type Queries = Api['queries'];
export type Commands = Api['commands'];
