import { remembered } from '../state/remembered.ts';
import type { Store } from '../state/store.ts';

/** What stands beside the log's rows: an entry by its number, the composer, or nothing. */
export type Side = number | 'composer' | null;

export const logSide = (session: string): Store<Side> => remembered<Side>(`${session} log side`, null);
export const logFilter = (session: string): Store<string> => remembered(`${session} log filter`, '');

export const showInLog = (session: string, seq: number): void => logSide(session).set(seq);
