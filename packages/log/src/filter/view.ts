import type { Log } from '../log.ts';
import { compileFilter, type RowTest } from './match.ts';
import { parseFilter } from './parse.ts';

const ENTRIES_BETWEEN_CLOCK_CHECKS = 256;

/** The rows that pass one filter. It looks at each entry once, and again only if the entry changes. */
export class LogView {
  /** Their entries, in order. */
  readonly rows: number[] = [];
  readonly problem: string | undefined;
  private readonly passes: RowTest;
  private nextEntry = 0;
  private nextChange: number;

  constructor(
    private readonly log: Log,
    filterText: string,
  ) {
    const { terms, problem } = parseFilter(filterText);
    this.passes = compileFilter(log, terms);
    this.problem = problem;
    this.nextChange = log.index.changes.length;
  }

  /** Works for about `budgetMs` at most. Returns whether the view is now up to date. */
  catchUp(budgetMs = Number.POSITIVE_INFINITY): boolean {
    const { changes, length } = this.log.index;
    const deadline = performance.now() + budgetMs;
    for (; this.nextChange < changes.length; this.nextChange++) {
      const seq = changes[this.nextChange] as number;
      if (seq < this.nextEntry) this.reconsider(seq);
    }
    while (this.nextEntry < length) {
      if (this.passes(this.nextEntry)) this.rows.push(this.nextEntry);
      if (++this.nextEntry % ENTRIES_BETWEEN_CLOCK_CHECKS === 0 && performance.now() > deadline) break;
    }
    return this.nextEntry === length;
  }

  /** The position of the first row at or after this entry. */
  positionOf(seq: number): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.rows[middle] as number) < seq) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private reconsider(seq: number): void {
    const position = this.positionOf(seq);
    const shown = this.rows[position] === seq;
    if (shown === this.passes(seq)) return;
    if (shown) this.rows.splice(position, 1);
    else this.rows.splice(position, 0, seq);
  }
}
