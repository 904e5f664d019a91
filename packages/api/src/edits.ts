import type { ItemChange } from '@mcp-inspector/changes';
import type { InSession, Method } from './protocol.ts';

export interface EditState {
  /** The folders or files that are watched. Empty if the command names no sources. */
  roots: string[];
  restartsOnSave: boolean;
  /** Files that changed since the server started. */
  changedFiles: string[];
  /** A restart waits for a call to finish. */
  isWaiting: boolean;
  problem?: string;
}

/** The draft that says whether a tool that is not read-only may run again after a restart. */
export const rerunKey = (tool: string): string => `rerun ${tool}`;

export interface EditsApi {
  queries: {
    'edits/state': Method<InSession, EditState>;
    /** How the catalog differs from what it was before the latest restart. */
    'edits/changes': Method<InSession, ItemChange[]>;
  };
  commands: {
    'edits/restartOnSave': Method<InSession & { on: boolean }>;
  };
}
