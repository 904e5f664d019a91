import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { RULES } from '@mcp-inspector/rules';
import { nearest, type Target, UsageError } from '@mcp-inspector/target';
import { Option } from 'commander';
import { exercise, readRecording } from '../check/examine.ts';
import { json, junit, sarif } from '../check/formats.ts';
import { readable } from '../check/readable.ts';
import { type Report, reportOn, summaryOf } from '../check/report.ts';
import { type Define, examples, repeated } from '../command.ts';
import { CommandFailure } from '../failure.ts';
import { type OneShotOptions, withOneShotOptions, withServer } from '../one-shot.ts';
import { namesServer, serverFrom, takeUrl } from '../target-options.ts';
import { print } from '../terminal/style.ts';

const FORMATS = { text: readable, json, junit, sarif };

interface Options extends OneShotOptions {
  format: keyof typeof FORMATS;
  strict?: boolean;
  off?: string[];
}

export const define: Define = (command, serverWords) =>
  withOneShotOptions(command)
    .usage('[options] TARGET|RECORDING')
    .argument('[operands...]')
    .option('--strict', 'fail on a warning too')
    .option('--off <rule,…>', 'turn rules off, by id', repeated)
    .addOption(new Option('--format <name>', 'the form of the report').choices(Object.keys(FORMATS)).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText(
      'after',
      examples(
        'check -- node server.js',
        'check --strict --format sarif http://localhost:8000/mcp',
        'check session.jsonl',
      ),
    )
    .action(async (operands: string[], options: Options) => {
      const url = takeUrl(operands, options, serverWords);
      const words = url ? [url] : serverWords;
      const [file, ...extra] = operands;
      const checking = { strict: options.strict, off: rulesFrom(options.off ?? []) };
      if (extra.length > 0 || (file !== undefined && namesServer(options, words))) {
        throw new UsageError('check takes one recording, or a server. Put "--" before the server’s command.');
      }
      if (file !== undefined) {
        const { log, gaps } = readRecording(file);
        const report = reportOn(log, { ...checking, recording: file });
        print(FORMATS[options.format]({ ...report, gaps: [...gaps, ...report.gaps] }, undefined));
        return failOnFindings(report);
      }
      const server = await serverFrom(options, words);
      // The report says what matters of the server's output, and the probes make some servers print pages.
      await withServer(server, { ...options, quiet: true }, async (shot) => {
        const failedList = await exercise(shot);
        // Python holds back what it prints until it exits.
        await shot.connection.close();
        if (shot.signal.aborted) throw new CommandFailure('interrupted', 'Interrupted.');
        const report = reportOn(shot.log, { ...checking, secrets: shot.secrets, recording: options.record });
        print(FORMATS[options.format](report, scriptOf(server.target)));
        // A list that failed is no pass, and a crash or a timeout needs its own account more than an exit code of 6.
        if (!failedList || failedList.reply) failOnFindings(report);
        if (failedList) shot.resultOf(failedList);
      });
    });

function failOnFindings(report: Report): void {
  if (report.failing.some((severity) => report.counts[severity] > 0))
    throw new CommandFailure('check_failed', `The check found ${summaryOf(report)}.`, '');
}

function rulesFrom(lists: string[]): string[] {
  const known = RULES.map(({ id }) => id);
  const ids = lists.flatMap((list) => list.split(',')).map((id) => id.trim());
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return ids;
  const meant = nearest(unknown, known);
  throw new UsageError(
    `There is no rule "${unknown}". ${meant ? `Did you mean ${meant}?` : 'Each finding starts with its rule’s id.'}`,
  );
}

function scriptOf(target: Target): string | undefined {
  if (target.type !== 'command') return undefined;
  const isFile = (path: string): boolean => {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  };
  return [...target.args, target.command].map((word) => resolve(target.cwd ?? '', word)).find(isFile);
}
