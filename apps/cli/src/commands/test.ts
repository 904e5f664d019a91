import { UsageError } from '@mcp-inspector/target';
import { Option } from 'commander';
import { type Define, examples, repeated } from '../command.ts';
import { withOneShotOptions } from '../one-shot.ts';
import { FORMATS } from '../suite/report.ts';
import { type RunOptions, runSuite } from '../suite/run.ts';
import { namesServer, serverFrom, takeUrl } from '../target-options.ts';

interface Options extends RunOptions {
  from?: string;
  watch?: boolean;
  watchGlob?: string[];
}

export const define: Define = (command, serverWords) =>
  withOneShotOptions(command)
    .usage('[options] SUITE TARGET | SUITE --from RECORDING')
    .argument('[operands...]')
    .addOption(
      new Option('--from <recording>', "add a recording's calls to the suite, and run nothing").conflicts([
        'update',
        'watch',
        'watchGlob',
      ]),
    )
    .addOption(new Option('--update', 'make the suite expect what the server gives').conflicts(['watch', 'watchGlob']))
    .option('--watch', "run again when the suite or one of the server's sources is saved")
    .option('--watch-glob <glob>', 'the same, for these files', repeated)
    .addOption(new Option('--format <name>', 'the form of the report').choices(Object.keys(FORMATS)).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText(
      'after',
      examples(
        'test mcp-suite.json -- node server.js',
        'test mcp-suite.json --update http://localhost:8000/mcp',
        'test mcp-suite.json --from session.jsonl',
      ),
    )
    .action(async (operands: string[], options: Options) => {
      const url = takeUrl(operands, options, serverWords);
      const words = url ? [url] : serverWords;
      const [path, ...extra] = operands;
      if (path === undefined || extra.length > 0) {
        throw new UsageError('test takes one suite and a server, as in: test mcp-suite.json -- node server.js');
      }
      if (options.answer) throw new UsageError('A saved call brings its own answers. Put them in its "answers".');
      if (options.from !== undefined) {
        if (namesServer(options, words)) throw new UsageError('--from runs nothing, so it takes no server.');
        return (await import('../suite/import.ts')).importCalls(path, options.from);
      }
      const server = await serverFrom(options, words);
      const run = (): Promise<void> => runSuite(path, server, options);
      if (!options.watch && !options.watchGlob) return run();
      return (await import('../suite/watch.ts')).runOnEverySave(path, server.target, options.watchGlob, run);
    });
