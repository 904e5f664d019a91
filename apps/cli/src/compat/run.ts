import { writeFile } from 'node:fs/promises';
import { JsonNode, type JsonObject, stringify } from '@mcp-inspector/json';
import { listKindOf } from '@mcp-inspector/log';
import { LOG_LEVELS, type LogLevel, UsageError } from '@mcp-inspector/target';
import { Option } from 'commander';
import {
  argumentsFrom,
  failIfToolError,
  findItem,
  jsonOption,
  pairFrom,
  resultOfCall,
  resultOfList,
  schemaOf,
} from '../calling.ts';
import { examples, newCommand, repeated } from '../command.ts';
import { type OneShot, type OneShotOptions, withOneShotOptions, withServer } from '../one-shot.ts';
import { serverFrom } from '../target-options.ts';
import { prettyJson } from '../terminal/result.ts';
import { harmless, print } from '../terminal/style.ts';
import { splitCompatArguments } from './arguments.ts';

const METHODS = [
  'initialize',
  'tools/list',
  'tools/call',
  'resources/list',
  'resources/read',
  'resources/templates/list',
  'prompts/list',
  'prompts/get',
  'logging/setLevel',
] as const;

interface Options extends OneShotOptions {
  method: (typeof METHODS)[number];
  toolName?: string;
  toolArg?: string[];
  toolArgsJson?: string;
  uri?: string;
  promptName?: string;
  promptArgs?: string[];
  logLevel?: LogLevel;
  metadata?: string[];
  toolMetadata?: string[];
  format?: 'text' | 'json';
  output?: string;
  strict?: boolean;
}

const NEEDED: Partial<Record<Options['method'], [keyof Options, string]>> = {
  'tools/call': ['toolName', '--tool-name'],
  'resources/read': ['uri', '--uri'],
  'prompts/get': ['promptName', '--prompt-name'],
  'logging/setLevel': ['logLevel', '--log-level'],
};

/** The official Inspector's `--cli`, on our own commands' parts. */
export async function runCompat(argv: readonly string[]): Promise<void> {
  const { own, serverWords } = splitCompatArguments(argv);
  await withOneShotOptions(newCommand(undefined))
    .usage('--cli TARGET --method METHOD [options]')
    .argument('[target...]')
    .addOption(new Option('--method <method>').choices(METHODS).makeOptionMandatory())
    .option('--tool-name <name>')
    .option('--tool-arg <key=value>', 'one or more', repeated)
    .option('--tool-args-json <json>')
    .option('--uri <uri>')
    .option('--prompt-name <name>')
    .option('--prompt-args <key=value>', 'one or more', repeated)
    .addOption(new Option('--log-level <level>').choices(LOG_LEVELS))
    .option('--metadata <key=value>', "add to every request's _meta", repeated)
    .option('--tool-metadata <key=value>', "add to the tool call's _meta", repeated)
    .addOption(new Option('--format <format>').choices(['text', 'json']))
    .option('--output <file>', 'write the result to a file')
    .option('--strict', 'check the tool list, and exit 6 if it has an error')
    .addHelpText(
      'after',
      examples(
        '--cli node server.js --method tools/list',
        '--cli node server.js --method tools/call --tool-name add --tool-arg a=1 b=2',
      ),
    )
    .action((target: string[], options: Options) => run([...target, ...serverWords], options))
    .parseAsync(own, { from: 'user' });
}

async function run(words: string[], options: Options): Promise<void> {
  const [needed, flag] = NEEDED[options.method] ?? [];
  if (needed && options[needed] === undefined) throw new UsageError(`--method ${options.method} needs ${flag}.`);
  if (options.toolArg && options.toolArgsJson) throw new UsageError('Give --tool-arg or --tool-args-json, not both.');
  const toolArguments = await jsonOption('--tool-args-json', options.toolArgsJson);
  const server = await serverFrom(options, words);
  const settings = { ...server.settings, logLevel: options.logLevel ?? 'off' } as const;
  await withServer({ ...server, settings }, options, async (shot) => {
    const result = await request(shot, options, toolArguments);
    const text = options.format === 'json' ? harmless(stringify({ result: result.raw() })) : prettyJson(result);
    if (options.output) await writeFile(options.output, `${text}\n`);
    else print(text);
    failIfToolError(options.toolName ?? '', result);
    if (options.strict) await (await import('./strict.ts')).checkTools(shot);
  });
}

async function request(shot: OneShot, options: Options, toolArguments: string | undefined): Promise<JsonNode> {
  const { method, toolName = '', promptName = '', uri = '' } = options;
  const metaOf = (pairs: string[] = []): JsonObject =>
    Object.fromEntries([...(options.metadata ?? []), ...pairs].map(pairFrom));
  const list = listKindOf(method);
  if (list) return resultOfList(shot, list, { meta: metaOf() });
  if (method === 'initialize') return identityOf(shot);
  if (method === 'logging/setLevel') {
    // From 2026-07-28 there is no such request: each one carries its level.
    return shot.client.isModern
      ? JsonNode.parse('{}')
      : shot.resultOf(await shot.client.request(method, { level: options.logLevel }));
  }
  if (method === 'resources/read') return resultOfCall(shot, { method, subject: uri, meta: stringify(metaOf()) });
  if (method === 'prompts/get') {
    const args = stringify(Object.fromEntries((options.promptArgs ?? []).map(pairFrom)));
    return resultOfCall(shot, { method, subject: promptName, arguments: args, meta: stringify(metaOf()) });
  }
  const schema = await schemaOf(await findItem(shot, 'tools', toolName));
  const args =
    toolArguments ?? (await argumentsFrom(schema, (options.toolArg ?? []).map(pairFrom), { asOfficial: true }));
  return resultOfCall(shot, {
    method: 'tools/call',
    subject: toolName,
    arguments: args,
    meta: stringify(metaOf(options.toolMetadata)),
  });
}

function identityOf({ log: { identity } }: OneShot): JsonNode {
  const { serverInfo, revision: protocolVersion, capabilities, instructions } = identity ?? {};
  return JsonNode.parse(stringify({ serverInfo, protocolVersion, capabilities, instructions }));
}
