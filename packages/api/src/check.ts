import type { ToolCost } from '@mcp-inspector/rules/cost';
import type { Family } from '@mcp-inspector/rules/finding';
import type { Group } from '@mcp-inspector/rules/groups';
import type { HostVerdict } from '@mcp-inspector/rules/verdicts';
import type { InSession, Method } from './protocol.ts';

export interface FindingGroup extends Group {
  /** `findings` holds only the first of these. */
  total: number;
}

export interface CheckState {
  /** The first groups, worst first. */
  groups: FindingGroup[];
  groupCount: number;
  hosts: (Omit<HostVerdict, 'findings'> & { count: number })[];
  off: readonly string[];
  /** The rules have not reached the end of the log. */
  behind: boolean;
}

export interface CheckApi {
  queries: {
    /** With `host`, the groups are those that concern it. Each gives a few findings, and `unfolded` up to `limit`. */
    'check/state': Method<
      InSession & { host?: string; unfolded?: { key: string; limit: number }; groups: number },
      CheckState
    >;
  };
  commands: {
    'check/rules': Method<object, { id: string; family: Family; summary: string }[]>;
    /** Remembered for this server. */
    'check/setRule': Method<InSession & { rule: string; off: boolean }>;
    /** Every tool, the dearest first. */
    'check/costs': Method<InSession, ToolCost[]>;
    /** Sends the harmless requests that the `check` command sends. */
    'check/probe': Method<InSession>;
  };
}
