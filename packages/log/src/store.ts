/** The lines of a log, addressed in bytes. */
export interface Store {
  readonly size: number;
  append(line: string): void;
  bytes(start: number, end: number): Uint8Array;
  /** `latin1` gives one character for each byte, which is quick to search. */
  text(start: number, end: number, encoding: 'utf8' | 'latin1'): string;
}
