import type { Decoded } from './format.ts';
import type { Settlement } from './pairing.ts';

/** An entry at its place in the log. */
export interface LogRecord extends Decoded {
  seq: number;
}

/** An entry as it arrives, with the requests that it brings to an end. */
export interface Arrival extends LogRecord {
  settled: readonly Settlement[];
}
