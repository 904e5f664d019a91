import { parse } from 'node:path';
import {
  type CommandTarget,
  isSecretName,
  isServerUrl,
  type Server,
  type UrlTarget,
  UsageError,
} from '@mcp-inspector/target';
import { launchDifferences } from './differences.ts';
import type { Definition, Entry, Input, Machine } from './entry.ts';
import { readEnvFile } from './env-file.ts';
import type { Host } from './host.ts';
import { HOSTS } from './hosts/index.ts';
import { inputsOf } from './inputs.ts';
import { type CommandLaunch, type Field, mapLaunch, referencesOf, type UrlLaunch } from './launch.ts';
import { pathIn, thisMachine } from './machine.ts';
import { editorValue, isBlanked, variableValue } from './reference-values.ts';
import { fill, type Reference } from './template.ts';
import { readUserFile } from './text-file.ts';

export interface Resolving {
  /** Start it with the host's environment and folder, and refuse what the host would skip. */
  asHost?: boolean;
  /** Without it, or if it returns undefined, an input takes its default. */
  askInput?(input: Input): Promise<string | undefined> | string | undefined;
  machine?: Machine;
}

export function definitionOf({ definition, name, file, problems }: Entry): Definition {
  if (definition) return definition;
  const problem = problems.find(({ id }) => id === 'config-invalid-entry');
  throw new UsageError(`"${name}"${file && ` in ${file}`} can't be used. ${problem?.message} ${problem?.fix}`);
}

/** Makes an entry into something to connect to. This is the step that reads files, asks, and runs a `headersHelper`. */
export async function resolveEntry(
  entry: Entry,
  { asHost, askInput, machine = thisMachine() }: Resolving = {},
): Promise<Server> {
  const host = HOSTS[entry.host];
  const definition = definitionOf(entry);
  const refusal = asHost && entry.problems.find(({ skipped }) => skipped);
  if (refusal) throw new UsageError(`${host.title} would not start "${entry.name}". ${refusal.message} ${refusal.fix}`);

  const fetched = await fetchValues(entry, definition, askInput, machine);
  const secrets = new Set<string>();
  const textOf = (reference: Reference, field: Field): string => {
    if (reference.kind === 'editor') return editorValue(reference, entry.project, machine);
    if (isBlanked(reference, field, host)) return '';
    const value = reference.kind === 'variable' ? variableValue(reference, machine) : fetched.get(reference.text);
    if (value && isSecret(reference, definition)) secrets.add(value);
    return value ?? (host.emptiesUnset?.(field) ? '' : reference.text);
  };
  const launch = mapLaunch(definition.launch, (template, field) => fill(template, (part) => textOf(part, field)));
  const imitating = asHost === true && entry.host !== 'saved';
  const target =
    launch.type === 'command'
      ? await commandTarget(launch, entry, imitating, machine)
      : await urlTarget(launch, entry, secrets, machine);
  const { settings, secretNames } = definition;
  // A time that is plainly in the wrong unit would make every call fail, or none.
  const usable = entry.problems.some(({ id }) => id === 'config-timeout-unit')
    ? { ...settings, timeoutMs: undefined }
    : settings;
  return {
    name: entry.name || undefined,
    target,
    settings: usable,
    secretNames,
    secretValues: secrets.size > 0 ? [...secrets] : undefined,
    origin: entry.file
      ? {
          host: host.title,
          file: entry.file,
          problems: entry.problems,
          ...(imitating && { differences: launchDifferences(entry, machine) }),
        }
      : undefined,
  };
}

function isSecret({ kind, name }: Reference, definition: Definition): boolean {
  if (kind === 'file' || isSecretName(name)) return true;
  return kind === 'input' && inputsOf(definition).some(({ id, password }) => id === name && password);
}

/** The values of inputs and of `${file:…}`, by the text of their references. */
async function fetchValues(
  entry: Entry,
  definition: Definition,
  ask: Resolving['askInput'],
  machine: Machine,
): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  for (const input of inputsOf(definition)) {
    const value = (await ask?.(input)) ?? input.default;
    if (value === undefined) {
      throw new UsageError(
        `"${entry.name}" needs a value for the input "${input.id}". Run this at a terminal, or give the input a default.`,
      );
    }
    values.set(`\${input:${input.id}}`, value);
  }
  for (const { kind, name, text } of referencesOf(definition.launch)) {
    if (kind !== 'file') continue;
    const path = pathIn(entry.project, name, machine);
    const value = await readUserFile(path);
    if (value === undefined)
      throw new UsageError(`"${entry.name}" takes a value from ${path}, and there is no such file.`);
    values.set(text, value.trim());
  }
  return values;
}

async function commandTarget(
  launch: CommandLaunch<string>,
  entry: Entry,
  asHost: boolean,
  machine: Machine,
): Promise<CommandTarget> {
  const host = HOSTS[entry.host];
  const honoured = (key: 'cwd' | 'envFile', from: string): string | undefined => {
    const path = launch[key];
    return path && (!asHost || host.honours?.includes(key)) ? pathIn(from, path, machine) : undefined;
  };
  const cwd = honoured('cwd', entry.project) ?? (asHost && host.detached ? parse(machine.home).root : entry.project);
  const envFile = honoured('envFile', cwd);
  const env = {
    ...(host.projectVariable && { [host.projectVariable]: entry.project }),
    ...(envFile && (await readEnvFile(envFile))),
    ...launch.env,
  };
  return {
    type: 'command',
    command: launch.command,
    args: launch.args,
    cwd,
    env: Object.keys(env).length > 0 ? env : undefined,
    inherit: asHost ? inheritedFrom(host, machine) : launch.inherit,
    launchedAs: asHost ? host.title : undefined,
  };
}

function inheritedFrom({ passes, withholds }: Host, { platform, env }: Machine): CommandTarget['inherit'] {
  return passes?.(platform) ?? (withholds ? Object.keys(env).filter((name) => !withholds.test(name)) : 'all');
}

async function urlTarget(
  { headersHelper, ...target }: UrlLaunch<string>,
  entry: Entry,
  secrets: Set<string>,
  machine: Machine,
): Promise<UrlTarget> {
  if (!isServerUrl(target.url)) {
    const unset = entry.problems.find(({ field }) => field === 'url');
    throw new UsageError(
      `The URL of "${entry.name}" doesn't start with http:// or https://. ${unset ? `${unset.message} ${unset.fix}` : 'Add that.'}`,
    );
  }
  if (!headersHelper) return target;
  const { runHeadersHelper } = await import('./headers-helper.ts');
  const printed = await runHeadersHelper(headersHelper, target.url, entry, machine);
  // Whatever a helper prints is likely a credential, unless it is too short to be one.
  for (const value of Object.values(printed)) if (/^\S{16,}$/.test(value)) secrets.add(value);
  const replaced = new Set(Object.keys(printed).map((name) => name.toLowerCase()));
  const kept = Object.entries(target.headers ?? {}).filter(([name]) => !replaced.has(name.toLowerCase()));
  return { ...target, headers: { ...Object.fromEntries(kept), ...printed } };
}
