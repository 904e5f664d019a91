import { JsonNode, type JsonObject, stringify } from '@mcp-inspector/json';
import { LISTS, type ListKind, listKindOf } from '@mcp-inspector/log';
import { type ClientFeature, type ClientSettings, LOG_LEVELS, type LogLevel, UsageError } from '@mcp-inspector/target';
import { Option } from 'commander';
import { failIfToolError, findItem, jsonOption, pairFrom, resultOfCall, resultOfList, schemaOf } from '../calling.ts';
import { examples, newCommand, repeated } from '../command.ts';
import { CommandFailure } from '../failure.ts';
import { type OneShot, type OneShotOptions, withOneShotOptions, withServer } from '../one-shot.ts';
import { version } from '../self.ts';
import { serverFrom } from '../target-options.ts';
import { warn } from '../terminal/style.ts';
import { splitCompatArguments } from './arguments.ts';
import { checkOutput, deliver, type OutputOptions } from './output.ts';
import { metadataFrom, toolArgumentsFrom } from './pairs.ts';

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

interface Options extends OneShotOptions, OutputOptions {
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
  advertiseApps?: boolean;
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
  const { own, serverWords, doubtful } = splitCompatArguments(argv);
  for (const flag of doubtful)
    warn(`${flag} goes to the server. If it is meant for the inspector, put it before the server's command.`);
  await withOneShotOptions(newCommand(undefined))
    .usage('--cli TARGET --method METHOD [options]')
    .version(version)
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
    .addOption(new Option('--output-format <format>', "raw: only the result's text or bytes").choices(['json', 'raw']))
    .option('--advertise-apps', 'tell the server that we can show MCP Apps')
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
  if (toolArguments?.startsWith('{') === false) throw new UsageError('--tool-args-json takes a JSON object.');
  await checkOutput(options);
  const server = await serverFrom(options, words);
  const settings: ClientSettings = {
    ...server.settings,
    logLevel: options.logLevel ?? 'off',
    withheldFeatures: [...(server.settings?.withheldFeatures ?? []), ...unofferedFeatures(options)],
  };
  // Results of 2026-07-28 have more members, which a script written for theirs has never seen.
  const legacyFirst = options.protocolEra !== 'auto';
  await withServer({ ...server, settings }, { ...options, legacyFirst }, async (shot) => {
    const result = await request(shot, options, toolArguments);
    await deliver(result, options);
    failIfToolError(options.toolName ?? '', result);
    if (options.strict) await (await import('./strict.ts')).checkTools(shot);
  });
}

/** Servers list other tools for a client that can do more, so we advertise no more than theirs does unless asked. */
function unofferedFeatures({ answer, advertiseApps }: Options): ClientFeature[] {
  const questions: ClientFeature[] = ['elicitation', 'urlElicitation', 'sampling', 'samplingTools'];
  return [...(answer ? [] : questions), ...(advertiseApps ? [] : (['apps'] as const))];
}

async function request(shot: OneShot, options: Options, toolArguments: string | undefined): Promise<JsonNode> {
  const { method, toolName = '', promptName = '', uri = '' } = options;
  const metaOf = (pairs: string[] = []): JsonObject => metadataFrom([...(options.metadata ?? []), ...pairs]);
  const list = listKindOf(method);
  if (list) return listOf(shot, list, metaOf());
  if (method === 'initialize') return identityOf(shot);
  if (method === 'logging/setLevel') {
    if (!shot.client.declares('logging')) throw new CommandFailure('error', 'The server does not declare logging.');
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
  return resultOfCall(shot, {
    method: 'tools/call',
    subject: toolName,
    arguments: toolArguments ?? (await toolArgumentsFrom(schema, options.toolArg ?? [])),
    meta: stringify(metaOf(options.toolMetadata)),
  });
}

/** A list that the server doesn't declare is empty. One that it declares and turns down is a failure. */
async function listOf(shot: OneShot, kind: ListKind, meta: JsonObject): Promise<JsonNode> {
  const { capability, field, method } = LISTS[kind];
  if (!shot.client.declares(capability)) return JsonNode.parse(stringify({ [field]: [] }));
  const result = await resultOfList(shot, kind, { meta });
  const { pages = [], problem } = shot.log.catalog.current[kind] ?? {};
  if (pages.length === 0 && !problem) throw new CommandFailure('server_error', `The server has no method ${method}.`);
  return result;
}

function identityOf({ log: { identity } }: OneShot): JsonNode {
  const { serverInfo, revision: protocolVersion, capabilities, instructions } = identity ?? {};
  return JsonNode.parse(stringify({ serverInfo, protocolVersion, capabilities, instructions }));
}
