import type { ClientSettings } from '@mcp-inspector/target';
import type { Launch } from './launch.ts';
import type { Template } from './template.ts';

export type HostId =
  | 'saved'
  | 'claude-code'
  | 'claude-desktop'
  | 'cursor'
  | 'vscode'
  | 'cline'
  | 'codex'
  | 'gemini'
  | 'windsurf'
  | 'zed'
  | 'inspector';

/** Strongest first: of two entries of one host with the same name, the earlier scope wins. */
export const SCOPES = ['managed', 'local', 'project', 'user'] as const;
export type Scope = (typeof SCOPES)[number];

export type ProblemId =
  | 'config-syntax'
  | 'config-strict-json'
  | 'config-root-key'
  | 'config-ignored-file'
  | 'config-invalid-entry'
  | 'config-value-type'
  | 'config-missing-type'
  | 'config-foreign-type'
  | 'config-unsupported-transport'
  | 'config-ignored-field'
  | 'config-foreign-variable'
  | 'config-unset-variable'
  | 'config-blanked-variable'
  | 'config-project-dir'
  | 'config-undeclared-input'
  | 'config-shadowed'
  | 'config-command-with-arguments'
  | 'config-relative-path'
  | 'config-inherited-environment'
  | 'config-timeout-unit'
  | 'config-literal-secret'
  | 'config-whitespace'
  | 'config-server-name';

/** A mistake in a config file or in one of its entries. It never quotes a value that could be a secret. */
export interface Problem {
  id: ProblemId;
  message: string;
  fix: string;
  /** The URL of the host's documentation. */
  source: string;
  /** The place in the entry, such as `env.API_KEY`. */
  field?: string;
  /** The host will not start the entry at all. */
  skipped?: boolean;
}

export type Report = (problem: Omit<Problem, 'source'>) => void;

/** A value that the user is asked for when the server starts. */
export interface Input {
  id: string;
  description?: string;
  password?: boolean;
  default?: string;
  options?: string[];
}

/** A server as a config file describes it, in no host's spelling. */
export interface Definition {
  launch: Launch<Template>;
  settings?: ClientSettings;
  secretNames?: string[];
  /** Secrets that were already filled in, wherever they stand. */
  secretValues?: string[];
  inputs?: Input[];
  /** The entry's fields that mean something only to its own host, such as `autoApprove`. */
  otherFields?: string[];
}

/** Where entries were found. */
export interface Origin {
  host: HostId;
  file: string;
  scope: Scope;
  /** The folder that the host would have open. */
  project: string;
}

export interface Entry extends Origin {
  name: string;
  /** Absent if the entry is too broken to start; `problems` says why. */
  definition?: Definition;
  disabled?: boolean;
  shadowedBy?: { file: string; scope: Scope };
  problems: Problem[];
}

export interface Config extends Origin {
  entries: Entry[];
  /** What keeps the file from being read. A mistake that leaves it readable is among each entry's problems. */
  problems: Problem[];
}

export type Environment = Record<string, string | undefined>;

/** All that we know of the machine without reading a file. */
export interface Machine {
  platform: string;
  home: string;
  /** The current folder. */
  folder: string;
  env: Environment;
}
