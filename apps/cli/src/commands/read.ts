import { UsageError } from '@mcp-inspector/target';
import { jsonOption, resultOfCall } from '../calling.ts';
import { type Define, examples } from '../command.ts';
import { type OneShotOptions, withOneShotOptions, withServer } from '../one-shot.ts';
import { serverFrom, takeUrl } from '../target-options.ts';
import { formatResult, prettyJson } from '../terminal/result.ts';
import { print } from '../terminal/style.ts';

export const define: Define = (command, serverWords) =>
  withOneShotOptions(command)
    .usage('URI [options] TARGET')
    .argument('<uri>')
    .argument('[operands...]')
    .option('--meta <json>', "add to the request's _meta")
    .option('--json', 'print the result as the server sent it')
    .addHelpText(
      'after',
      examples('read note://42 -- node server.js', 'read file:///README.md --json http://localhost:8000/mcp'),
    )
    .action(async (uri: string, operands: string[], options: OneShotOptions & { meta?: string; json?: boolean }) => {
      const url = takeUrl(operands, options, serverWords);
      if (operands.length > 0) throw new UsageError('read takes one URI. Put "--" before the server\'s command.');
      const meta = await jsonOption('--meta', options.meta);
      await withServer(await serverFrom(options, url ? [url] : serverWords), options, async (shot) => {
        const result = await resultOfCall(shot, { method: 'resources/read', subject: uri, meta });
        print(options.json ? prettyJson(result) : formatResult(result));
      });
    });
