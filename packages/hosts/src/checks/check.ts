import type { Definition, Entry, Machine, Report } from '../entry.ts';
import type { Host } from '../host.ts';

export interface Checking {
  entry: Entry;
  definition: Definition;
  host: Host;
  machine: Machine;
  report: Report;
}

export type Check = (checking: Checking) => void;
