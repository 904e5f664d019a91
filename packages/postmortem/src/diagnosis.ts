import type { Evidence } from './evidence.ts';

/** A fix that the inspector can apply itself. */
export type Remedy = { label: string } & (
  | { type: 'pass-variable'; name: string }
  | { type: 'connect-url'; url: string }
  | { type: 'replace-command'; command: string }
  | { type: 'unpin-protocol' }
);

export interface Diagnosis {
  /** A stable name for this cause. */
  id: string;
  cause: string;
  fix: string;
  remedy?: Remedy;
}

export interface Context extends Evidence {
  /** stderr and stray stdout together. */
  output: string;
  /** Whether a program of this name is on the server's PATH. Only a live connection can tell. */
  isInstalled(command: string): boolean;
}

export type Recogniser = (context: Context) => Diagnosis | undefined;
