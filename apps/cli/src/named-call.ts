import { LISTS } from '@mcp-inspector/log';
import { UsageError } from '@mcp-inspector/target';
import type { Command } from 'commander';
import { argumentsFrom, failIfToolError, findItem, jsonOption, pairFrom, resultOfCall, schemaOf } from './calling.ts';
import { type OneShotOptions, withOneShotOptions, withServer } from './one-shot.ts';
import { serverFrom, takeUrl } from './target-options.ts';
import { formatResult, prettyJson } from './terminal/result.ts';
import { print } from './terminal/style.ts';

interface Options extends OneShotOptions {
  args?: string;
  meta?: string;
  json?: boolean;
  task?: boolean;
}

/** `call` and `prompt`: a name, arguments and a server. */
export function defineNamedCall(command: Command, serverWords: string[], kind: 'tools' | 'prompts'): Command {
  return withOneShotOptions(command)
    .usage('NAME [key=value…] [options] TARGET')
    .argument('<name>')
    .argument('[operands...]')
    .option('--args <json>', 'all the arguments, sent unaltered: JSON, @file, or @- for stdin')
    .option('--meta <json>', "add to the request's _meta")
    .option('--json', 'print the result as the server sent it')
    .action(async (name: string, operands: string[], options: Options) => {
      const url = takeUrl(operands, options, serverWords);
      const pairs = operands.map(pairFrom);
      if (pairs.length > 0 && options.args !== undefined)
        throw new UsageError('Give the arguments as key=value or with --args, not both.');
      const [args, meta] = [await jsonOption('--args', options.args), await jsonOption('--meta', options.meta)];
      await withServer(await serverFrom(options, url ? [url] : serverWords), options, async (shot) => {
        const item = await findItem(shot, kind, name);
        const call = { method: LISTS[kind].run, subject: name, meta, asTask: options.task };
        const result = await resultOfCall(shot, {
          ...call,
          arguments: args ?? (await argumentsFrom(await schemaOf(item), pairs)),
        });
        print(options.json ? prettyJson(result) : formatResult(result));
        failIfToolError(name, result);
      });
    });
}
