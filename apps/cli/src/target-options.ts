import { resolve } from 'node:path';
import {
  type ClientSettings,
  isServerUrl,
  MODERN_REVISION,
  type OAuthSettings,
  REVISIONS,
  type Revision,
  type Server,
  type Target,
  UsageError,
} from '@mcp-inspector/target';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { repeated } from './command.ts';
import { askLine, canAsk } from './terminal/prompt.ts';
import { oneLine, warn } from './terminal/style.ts';

export interface TargetOptions {
  server?: string;
  config?: string;
  catalog?: string;
  asHost?: boolean;
  serverUrl?: string;
  env?: string[];
  envFile?: string[];
  inheritEnv?: boolean;
  cwd?: string;
  header?: string[];
  secret?: string[];
  transport?: 'stdio' | 'http' | 'sse';
  caFile?: string;
  protocol?: Revision;
  protocolEra?: 'legacy' | 'auto' | 'modern';
  timeout?: number;
  connectTimeout?: number;
  clientId?: string;
  clientSecret?: string;
  clientKey?: string;
  clientMetadataUrl?: string;
  callbackUrl?: string;
  scope?: string[];
  clientCredentials?: boolean;
}

function nonNegative(text: string): number {
  if (!/^\d+(?:\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number, or 0 for no limit.');
  return Number(text);
}

const hidden = (flags: string): Option => new Option(flags).hideHelp();

/** The options that say which server to connect to, and how. The hidden ones are the official Inspector's spellings. */
export function withTargetOptions(command: Command): Command {
  return command
    .optionsGroup('Server:')
    .option('--server <name>', "a saved server, or one in a host's config")
    .option('--config <file>', 'the config file that has it')
    .option('--as-host', "launch it with its host's environment and folder")
    .option('-e, --env <KEY[=VALUE]>', 'set a variable, or pass on your own', repeated)
    .option('--env-file <file>', 'set the variables of a .env file', repeated)
    .option('--inherit-env', 'pass on all your variables')
    .option('--cwd <folder>', 'the folder to start it in')
    .option('--header <"Name: value">', 'send an HTTP header', repeated)
    .option('--secret <name>', 'treat this variable or header as a secret', repeated)
    .addOption(new Option('--transport <name>', 'skip finding the transport').choices(['stdio', 'http', 'sse']))
    .option('--ca-file <file>', 'trust this certificate authority')
    .addOption(new Option('--protocol <revision>', 'skip finding the revision').choices(REVISIONS))
    .option('--timeout <seconds>', 'how long to wait for a reply or progress (default: 60)', nonNegative)
    .addOption(hidden('--catalog <file>'))
    .addOption(hidden('--server-url <url>'))
    .addOption(hidden('--protocol-era <era>').choices(['legacy', 'auto', 'modern']))
    .addOption(hidden('--connect-timeout <ms>').argParser(nonNegative))
    .optionsGroup('Sign-in:')
    .option('--client-id <id>', 'a registered OAuth client')
    .option('--client-secret <secret>', 'its secret')
    .option('--client-key <file>', 'its PEM private key, in place of a secret')
    .option('--client-metadata-url <url>', 'a client ID metadata document')
    .option('--scope <scope>', 'a scope to ask for', repeated)
    .option('--client-credentials', 'sign in as the client itself, with no browser')
    .option('--callback-url <url>', 'the redirect URL that the client is registered with')
    .optionsGroup('Options:');
}

/** Takes a URL off the end of a command's operands, unless the server is given in another way. */
export function takeUrl(
  operands: string[],
  options: TargetOptions,
  serverWords: readonly string[],
): string | undefined {
  const givenOtherwise = serverWords.length > 0 || options.server || options.config || options.serverUrl;
  if (!givenOtherwise) refuseBareAddress(operands.at(-1));
  return !givenOtherwise && isServerUrl(operands.at(-1) ?? '') ? operands.pop() : undefined;
}

export const namesServer = (options: TargetOptions, words: readonly string[]): boolean =>
  words.length > 0 || Boolean(options.server ?? options.serverUrl);

/** The server that a command line names. `words` is its command and arguments, or its URL alone. */
export async function serverFrom(options: TargetOptions, words: readonly string[]): Promise<Server> {
  const base = await baseServer(options, words);
  const target =
    base.target.type === 'command'
      ? await withCommandOptions(base.target, options)
      : await withUrlOptions(base.target, options);
  const era =
    options.protocolEra && { legacy: 'legacy', modern: MODERN_REVISION, auto: undefined }[options.protocolEra];
  const given = defined({
    protocol: options.protocol ?? era,
    timeoutMs: options.timeout === undefined ? undefined : options.timeout * 1000,
    connectTimeoutMs: options.connectTimeout,
  }) as ClientSettings;
  const settings = { ...base.settings, ...(options.protocolEra && { protocol: undefined }), ...given };
  return {
    ...base,
    target,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
    secretNames: [...(base.secretNames ?? []), ...(options.secret ?? [])],
  };
}

async function baseServer(options: TargetOptions, words: readonly string[]): Promise<Server> {
  const [first = options.serverUrl, ...args] = words;
  if (first !== undefined && (options.server || (words.length > 0 && options.serverUrl))) {
    throw new UsageError('The server is given twice. Give a command, a URL or --server, and only one.');
  }
  if (first !== undefined)
    return {
      target:
        isServerUrl(first) && args.length === 0
          ? { type: 'url', url: first }
          : { type: 'command', command: first, args },
    };
  if (!options.server && !options.config && !options.catalog) {
    throw new UsageError('Name the server: "-- COMMAND [ARG…]" at the end, a URL, or --server NAME.');
  }
  const { findServer } = await import('@mcp-inspector/hosts');
  return findServer({
    name: options.server,
    configFile: options.config,
    catalogFile: options.catalog,
    asHost: options.asHost,
    warn: ({ message }) => warn(message),
    askInput: canAsk()
      ? async (input) =>
          (await askLine(`${oneLine(input.description ?? input.id)}: `, { hidden: input.password })) ?? ''
      : undefined,
  });
}

async function withCommandOptions(target: Target & { type: 'command' }, options: TargetOptions): Promise<Target> {
  warnOfUnused(options, ['header', 'caFile', 'clientId'], 'a URL');
  if (options.transport && options.transport !== 'stdio')
    throw new UsageError(`--transport ${options.transport} needs a URL that starts with http:// or https://.`);
  const files = await Promise.all(
    (options.envFile ?? []).map(async (file) => (await import('@mcp-inspector/hosts')).readEnvFile(file)),
  );
  const env = Object.assign({}, target.env, ...files, Object.fromEntries((options.env ?? []).map(variableFrom)));
  return {
    ...target,
    ...defined({
      env: Object.keys(env).length > 0 ? env : undefined,
      cwd: options.cwd && resolve(options.cwd),
      inherit: options.inheritEnv ? ('all' as const) : undefined,
    }),
  };
}

async function withUrlOptions(target: Target & { type: 'url' }, options: TargetOptions): Promise<Target> {
  warnOfUnused(options, ['env', 'envFile', 'inheritEnv', 'cwd'], 'a command');
  if (options.transport === 'stdio') throw new UsageError('--transport stdio needs a command, not a URL.');
  const headers = new Map(Object.entries(target.headers ?? {}));
  const given = new Map<string, string>();
  for (const [name, value] of (options.header ?? []).map(headerFrom))
    given.set(name, given.has(name) ? `${given.get(name)}, ${value}` : value);
  const { clientId, clientSecret, clientMetadataUrl, callbackUrl, scope: scopes } = options;
  const oauth: OAuthSettings = {
    ...target.oauth,
    ...defined({
      clientId,
      clientSecret,
      privateKey: options.clientKey ? await (await import('./sign-in.ts')).readClientKey(options.clientKey) : undefined,
      clientMetadataUrl,
      callbackUrl,
      scopes,
      grant: options.clientCredentials ? ('client_credentials' as const) : undefined,
    }),
  };
  return {
    ...target,
    ...defined({
      headers: headers.size + given.size > 0 ? Object.fromEntries([...headers, ...given]) : undefined,
      transport: options.transport,
      caFile: options.caFile && resolve(options.caFile),
      oauth: Object.keys(oauth).length > 0 ? oauth : undefined,
    }),
  };
}

/** An address without its scheme would be taken for a program or an argument. */
export function refuseBareAddress(word: string | undefined): void {
  if (word && /^(?:localhost(?::\d+)?|[\w-]+(?:\.[\w-]+)+:\d+)(?:\/\S*)?$/i.test(word))
    throw new UsageError(`A URL needs its scheme. Did you mean http://${word}?`);
}

function warnOfUnused(options: TargetOptions, names: (keyof TargetOptions)[], needed: string): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given)
    warn(
      `--${given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} has no effect: it is for a server that is ${needed}.`,
    );
}

function variableFrom(text: string): [string, string] {
  const [, name = '', value = process.env[name]] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  if (name === '') throw new UsageError('-e takes KEY=VALUE, or KEY to pass on your own value.');
  if (value === undefined)
    throw new UsageError(
      `-e ${name} passes on your own ${name}, but that is not set. Set it, or write -e ${name}=VALUE.`,
    );
  return [name, value];
}

function headerFrom(text: string): [string, string] {
  const [, name, value] = /^([!#$%&'*+.^_`|~\w-]+):[ \t]*([^\r\n]*)$/.exec(text) ?? [];
  if (name === undefined || value === undefined)
    throw new UsageError('--header takes "Name: value" on one line, with no space in the name.');
  return [name, value];
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}
