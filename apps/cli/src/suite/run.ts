import { applyLogLevel, refusal } from '@mcp-inspector/client';
import { acceptChanges, isAcceptable, judge, type Observation, Replayer, readSuite } from '@mcp-inspector/suite';
import { type Server, UsageError } from '@mcp-inspector/target';
import { CommandFailure } from '../failure.ts';
import { type OneShotOptions, withServer } from '../one-shot.ts';
import { print } from '../terminal/style.ts';
import { FORMATS, summaryOf, type TestResult, textOf } from './report.ts';

export interface RunOptions extends OneShotOptions {
  format: keyof typeof FORMATS;
  update?: boolean;
}

/** Runs every call and reports. Throws a `CommandFailure` if one failed. */
export async function runSuite(path: string, server: Server, options: RunOptions): Promise<void> {
  const suite = readSuite(path);
  if (!suite?.calls.length) {
    const what = suite ? 'has no calls' : 'is missing or empty';
    throw new UsageError(`${path} ${what}. Press Save beside a result in the page, or add some with --from RECORDING.`);
  }
  const isLive = options.format === 'text' && !options.update;
  const results: TestResult[] = [];
  const observations = new Map<string, Observation>();
  let replayer: Replayer | undefined;
  await withServer(
    server,
    options,
    async ({ connection, client, secrets, signal }) => {
      replayer = new Replayer(connection, secrets);
      void applyLogLevel(client);
      for (const saved of suite.calls) {
        const observation = await replayer.run(saved, signal);
        if (observation.wasCancelled) throw new CommandFailure('interrupted', 'Interrupted.');
        const result = { saved, durationMs: observation.durationMs, verdict: judge(saved, observation) };
        if (options.update && isAcceptable(result.verdict)) observations.set(saved.key, observation);
        if (isLive) print(textOf(result));
        results.push(result);
      }
    },
    async (question) => replayer?.answer(question) ?? refusal(question.kind, 'cancel'),
  );
  if (observations.size > 0) await update(path, results, observations);
  print(isLive ? `\n${summaryOf(results)}` : FORMATS[options.format](path, results));
  if (results.some(({ verdict }) => !verdict.passed)) throw new CommandFailure('check_failed', summaryOf(results), '');
}

/** Writes the changes, and judges those calls again by the file as it then is. */
async function update(path: string, results: TestResult[], observations: Map<string, Observation>): Promise<void> {
  const accepted = new Set(await acceptChanges(path, observations));
  const updated = new Map(readSuite(path)?.calls.map((saved) => [saved.key, saved]));
  for (const result of results) {
    const [saved, observation] = [updated.get(result.saved.key), observations.get(result.saved.key)];
    if (!saved || !observation || !accepted.has(saved.key)) continue;
    [result.accepted, result.verdict] = [result.verdict, judge(saved, observation)];
  }
}
