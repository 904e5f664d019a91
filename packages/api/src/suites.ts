import type { RunMethod } from '@mcp-inspector/log';
import type { InSession, Method } from './protocol.ts';

export const DEFAULT_SUITE = 'mcp-suite.json';

/** A relative path starts from the folder that the inspector was started in. */
type InSuite = InSession & { path: string };

export interface TestRow {
  id: string;
  position: number;
  name: string;
  method: RunMethod;
  status?: 'running' | 'passed' | 'failed';
  durationMs?: number;
}

export interface SuiteState {
  /** The absolute path. */
  file: string;
  /** Why the file can't be used. */
  problem?: string;
  count: number;
  passed: number;
  failed: number;
  /** The call that was asked for, or else the first that failed, or else the first. */
  selected?: TestRow;
  isRunning: boolean;
  /** Changes whenever the file does. */
  edition: number;
}

export interface TestDetail {
  /** The call's entry in the suite, as JSON. */
  saved: string;
  /** The entry at which its last run began. */
  run?: number;
  problems: string[];
  /** Both sides of the diff, as JSON. */
  change?: { expected?: string; seen: string };
  isAcceptable: boolean;
}

export interface SuitesApi {
  queries: {
    /** Undefined until the file has been read. */
    'suite/state': Method<InSuite & { id?: string }, SuiteState | undefined>;
    'suite/rows': Method<InSuite & { from: number; limit: number }, TestRow[]>;
    /** Whether the run at this entry was saved, and the suite still has its call. */
    'suite/has': Method<InSuite & { run: number }, boolean>;
  };
  commands: {
    /** Adds the run at this entry to the suite, with its answers and its result. */
    'suite/save': Method<InSuite & { run: number }>;
    /** Runs one call, or all in their order. Resolves when they are over. */
    'suite/run': Method<InSuite & { id?: string }>;
    'suite/cancel': Method<InSuite>;
    'suite/detail': Method<InSuite & { id: string }, TestDetail>;
    /** Makes the call expect what its last run gave. */
    'suite/accept': Method<InSuite & { id: string }>;
  };
}
