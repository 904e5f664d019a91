import { excerpts, valueChanges } from '@mcp-inspector/changes/values';
import { formatJson, type JsonChange, stringify } from '@mcp-inspector/json';
import { isAcceptable, type SavedCall, type Verdict } from '@mcp-inspector/suite';
import { junitReport } from '../junit.ts';
import { harmless, indent, oneLine, type Paint, paint } from '../terminal/style.ts';

const MOST_CHANGES = 50;

export interface TestResult {
  saved: SavedCall;
  durationMs: number;
  verdict: Verdict;
  /** The verdict before `--update` changed the expectation. */
  accepted?: Verdict;
}

function changesOf({ change }: Verdict): JsonChange[] {
  const found: JsonChange[] = [];
  for (const each of valueChanges(change?.expected, change?.seen.value)) if (found.push(each) > MOST_CHANGES) break;
  return found;
}

const PLAIN = { dim: String, red: String, green: String };

function detailOf(verdict: Verdict, { dim, red, green }: Pick<Paint, keyof typeof PLAIN>): string {
  const changes = changesOf(verdict);
  const lines = changes.slice(0, MOST_CHANGES).flatMap((change) => {
    const [old, fresh] = excerpts(change);
    return [
      change.path.length > 0 && dim(oneLine(change.path.join('.'))),
      old && red(`  - ${oneLine(old)}`),
      fresh && green(`  + ${oneLine(fresh)}`),
    ];
  });
  const more = changes.length > MOST_CHANGES && `These are the first ${MOST_CHANGES} differences.`;
  return [...verdict.problems.map(oneLine), ...lines, more].filter(Boolean).join('\n');
}

export function textOf({ saved, durationMs, verdict, accepted }: TestResult): string {
  const colours = paint(process.stdout);
  const mark = !verdict.passed ? colours.red('FAIL') : accepted ? colours.yellow('new ') : colours.green('ok  ');
  const head = `${mark}  ${oneLine(saved.name)}  ${colours.dim(`${Math.round(durationMs)} ms`)}`;
  const shown = accepted ? { ...accepted, problems: verdict.problems } : verdict;
  return [head, indent(detailOf(shown, colours), 6)].filter(Boolean).join('\n');
}

function countsOf(results: readonly TestResult[]): { passed: number; updated: number; failed: number } {
  const failed = results.filter(({ verdict }) => !verdict.passed).length;
  const updated = results.filter(({ verdict, accepted }) => accepted && verdict.passed).length;
  return { passed: results.length - failed - updated, updated, failed };
}

export function summaryOf(results: readonly TestResult[]): string {
  const counts = Object.entries(countsOf(results)).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const canUpdate = results.some(({ verdict }) => isAcceptable(verdict));
  return `${counts.join(', ')}.${canUpdate ? ' If the server is right, accept its changes with --update.' : ''}`;
}

function json(suite: string, results: readonly TestResult[]): string {
  const calls = results.map(({ saved, durationMs, verdict, accepted }) => ({
    name: saved.name,
    status: !verdict.passed ? 'failed' : accepted ? 'updated' : 'passed',
    durationMs: Math.round(durationMs),
    problems: verdict.problems,
    differences: [
      ...valueChanges((accepted ?? verdict).change?.expected, (accepted ?? verdict).change?.seen.value),
    ].map(({ path, before, after }) => ({ path: path.join('.'), expected: before?.raw(), actual: after?.raw() })),
  }));
  return harmless(formatJson(stringify({ suite, ...countsOf(results), calls })));
}

function junit(suite: string, results: readonly TestResult[]): string {
  const cases = results.map(({ saved, durationMs, verdict }) => ({
    name: oneLine(saved.name),
    group: saved.call.method,
    seconds: durationMs / 1000,
    failure: verdict.passed
      ? undefined
      : { message: oneLine(verdict.problems.join(' ')), detail: detailOf(verdict, PLAIN) },
  }));
  return junitReport(suite, cases);
}

const text = (_: string, results: readonly TestResult[]): string =>
  [...results.map(textOf), '', summaryOf(results)].join('\n');

export const FORMATS = { text, json, junit };
