import { JsonNode } from '@mcp-inspector/json';
import type { Reply } from '@mcp-inspector/log';
import { MASK } from '@mcp-inspector/target';
import { essenceOf, type Scrub } from './essence.ts';
import { pathMatcher } from './paths.ts';
import { patternProblems } from './patterns.ts';
import { project } from './projection.ts';
import type { Expectation, SavedAnswer, SavedCall } from './suite.ts';

/** What came of running a saved call. It holds no judgement, so it still serves after the expectation was edited. */
export interface Observation {
  /** The entry at which the run began, if it did. */
  run: number | undefined;
  durationMs: number;
  /** The user ended it, or the connection. */
  wasCancelled: boolean;
  /** The saved answers that were asked for. */
  given: SavedAnswer[];
  /** The reply's essence, or why there is none to judge. */
  outcome: Reply | string;
  scrub: Scrub;
}

export interface Verdict {
  passed: boolean;
  /** What is wrong, in sentences. */
  problems: string[];
  /** The expectation that would be met, and the one to show it against. Absent if the saved one is met. */
  change?: { expected: JsonNode | undefined; seen: Expectation };
  /** The saved answers that were not asked for. */
  unasked: SavedAnswer[];
}

/** Whether there is something to write into the suite. A failed pattern or a lost call is the user's to mend. */
export const isAcceptable = ({ change, unasked }: Verdict): boolean => change !== undefined || unasked.length > 0;

/** The code for a resource that is not found, before 2026-07-28 and since. */
const NOT_FOUND_CODES: unknown[] = ['-32002', '-32602'];

const isToolError = (result: JsonNode | undefined): boolean => result?.get('isError')?.text === 'true';

function sortOf({ result, error }: Reply): string {
  return error ? 'a JSON-RPC error' : isToolError(result) ? 'a tool error' : 'a result';
}

function compare(saved: SavedCall, reply: Reply, scrub: Scrub): Pick<Verdict, 'problems' | 'change'> {
  const actual = (reply.error ?? reply.result) as JsonNode;
  const whole = { expected: undefined, seen: { kind: reply.error ? 'error' : 'result', value: actual } } as const;
  if (!saved.expect) return { problems: ['The call expects nothing yet.'], change: whole };
  const { kind, value } = saved.expect;
  const wanted = essenceOf(kind === 'error' ? { error: value } : { result: value }, scrub);
  if (sortOf(wanted) !== sortOf(reply)) {
    return { problems: [`Expected ${sortOf(wanted)}, but got ${sortOf(reply)}.`], change: whole };
  }
  const expected = (wanted.error ?? wanted.result) as JsonNode;
  const isSameCode =
    kind === 'error' &&
    saved.call.method === 'resources/read' &&
    [expected, actual].every((error) => NOT_FOUND_CODES.includes(error.get('code')?.text));
  const isIgnored = pathMatcher([...saved.ignore, ...saved.patterns.keys(), ...(isSameCode ? ['code'] : [])]);
  const seen = project(expected, actual, { isSubset: kind !== 'result', isIgnored });
  const problems = patternProblems(saved.patterns, actual);
  if (seen === expected.text) return { problems };
  return {
    problems: [`The ${reply.error ? 'error' : 'result'} is not as expected.`, ...problems],
    change: { expected, seen: { kind, value: JsonNode.parse(seen) } },
  };
}

const sameAnswer = (first: SavedAnswer, second: SavedAnswer): boolean =>
  first.question === second.question && first.value.raw().text === second.value.raw().text;

/** Whether the call still has the answers that it was run with. If not, the observation says nothing about it. */
export const stillApplies = (saved: SavedCall, { given }: Observation): boolean =>
  given.every((answer) => saved.answers.some((each) => sameAnswer(each, answer)));

function unaskedOf(saved: SavedCall, given: readonly SavedAnswer[]): SavedAnswer[] {
  const left = [...given];
  return saved.answers.filter((answer) => {
    const position = left.findIndex((each) => sameAnswer(each, answer));
    if (position >= 0) left.splice(position, 1);
    return position < 0;
  });
}

export function judge(saved: SavedCall, { outcome, given, scrub }: Observation): Verdict {
  if (typeof outcome === 'string') return { passed: false, problems: [outcome], unasked: [] };
  const { problems, change } = compare(saved, outcome, scrub);
  const unasked = unaskedOf(saved, given);
  for (const { question } of unasked) {
    problems.push(`The server did not ask ${question ? JSON.stringify(question) : 'for a saved answer'}.`);
  }
  const { subject, arguments: args, meta } = saved.call;
  const sent = [subject, args, meta, ...saved.answers.map(({ value }) => value.text)];
  if (problems.length > 0 && sent.some((text) => text?.includes(MASK))) {
    problems.push(`The call sends ${MASK}, which may stand where a secret was removed when it was saved.`);
  }
  return { passed: problems.length === 0, problems, change, unasked };
}
