import { LOG_LEVELS, type LogLevel } from '@mcp-inspector/target';
import type { Log } from '../log.ts';
import { isFailure } from '../status.ts';
import { BodySearch, bytePattern } from './body-search.ts';
import { type FilterField, millisecondsOf, type Term } from './parse.ts';

export type RowTest = (seq: number) => boolean;

/** Output is often read a moment after the reply that it was written before. */
const TRAILING_OUTPUT_MS = 25;

const FIELD_TESTS: Record<FilterField, (log: Log, value: string) => RowTest> = {
  method:
    ({ index }, value) =>
    (seq) =>
      index.method.get(seq)?.toLowerCase().includes(value) ?? false,
  name:
    ({ index }, value) =>
    (seq) =>
      index.subject.get(seq)?.toLowerCase().includes(value) ?? false,
  dir:
    ({ index }, value) =>
    (seq) =>
      index.dir.get(seq) === value,
  kind: ({ index }, value) => {
    if (value === 'finding') return (seq) => index.finding.get(seq) !== undefined;
    if (value === 'probe') return (seq) => index.isProbe(seq);
    if (value === 'http') return (seq) => index.kind.get(seq) === value || index.httpStatus.get(seq) > 0;
    return (seq) => index.kind.get(seq) === value;
  },
  status: ({ index }, value) => {
    if (value === 'error') return (seq) => isFailure(index.status.get(seq));
    return (seq) => index.status.get(seq) === value || index.httpStatus.get(seq) === Number(value);
  },
  level: ({ index }, value) => {
    const wanted: (LogLevel | undefined)[] = LOG_LEVELS.slice(LOG_LEVELS.indexOf(value as LogLevel));
    return (seq) => wanted.includes(index.level.get(seq));
  },
  slower: ({ index }, value) => {
    const least = millisecondsOf(value);
    return (seq) => (index.durationOf(seq) ?? 0) > least;
  },
  call: ({ index, runs }, value) => {
    const first = Number(value);
    return (seq) => {
      const row = index.rowOf(seq);
      const run = index.run.get(row);
      const app = index.app.get(run ?? row);
      if (run !== undefined || app !== undefined || row < first) return run === first || app === first;
      if (index.kind.get(row) === 'request' || index.kind.get(row) === 'http') return false;
      const outcome = runs.get(first)?.outcome;
      if (outcome === undefined || seq <= outcome) return true;
      return index.kind.get(seq) === 'stderr' && index.time.get(seq) - index.time.get(outcome) < TRAILING_OUTPUT_MS;
    };
  },
};

/** A row matches words in its own text, in its reply, or in the HTTP exchange that carried it. */
function textTest(log: Log, search: BodySearch, words: string): RowTest {
  const { index } = log;
  const pattern = bytePattern(words);
  const holds = (seq: number | undefined): boolean => seq !== undefined && search.matches(seq, pattern);
  const withOutcome = (seq: number): boolean => holds(seq) || holds(index.outcome.get(seq));
  return (seq) => {
    const exchange = index.exchange.get(seq);
    return withOutcome(seq) || (exchange !== undefined && index.owner.get(exchange) === seq && withOutcome(exchange));
  };
}

/** Which entries are rows under these terms. Replies and the probe are folded away, unless a term asks for them. */
export function compileFilter(log: Log, terms: readonly Term[]): RowTest {
  const { index } = log;
  const asksFor = (field: FilterField, value?: string): boolean =>
    terms.some((term) => term.field === field && !term.negated && (!value || term.values.includes(value)));
  const [timeline, replies] = [asksFor('call'), asksFor('kind', 'response')];
  const search = new BodySearch(log);
  const tests: RowTest[] = [];
  if (!timeline)
    tests.push((seq) => index.owner.get(seq) === undefined || (replies && index.kind.get(seq) === 'response'));
  if (!asksFor('kind', 'probe')) tests.push((seq) => !index.isProbe(seq));
  // Fields are answered from memory, so they go first and spare the search its reads.
  for (const { field, values, negated } of terms.toSorted((a, b) => Number(!a.field) - Number(!b.field))) {
    const options = values.map((value) => (field ? FIELD_TESTS[field](log, value) : textTest(log, search, value)));
    tests.push((seq) => options.some((test) => test(seq)) !== negated);
  }
  return (seq) => tests.every((test) => test(seq));
}
