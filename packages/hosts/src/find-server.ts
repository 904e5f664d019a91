import { nearest, quoteWord, type Server, UsageError } from '@mcp-inspector/target';
import { discoverConfigs, readConfigFile } from './discover.ts';
import type { Config, Entry, Machine, Problem } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import { thisMachine } from './machine.ts';
import { type Resolving, resolveEntry } from './resolve.ts';
import { readSaved, savedFile } from './saved-file.ts';

export interface Listing {
  /** Look only in this file. */
  configFile?: string;
  /** The saved servers, if not those in the state folder. */
  catalogFile?: string;
  machine?: Machine;
}

export interface Finding extends Listing, Resolving {
  name?: string;
  /** Is told each mistake in the entry, before it is resolved. */
  warn?(problem: Problem): void;
}

/** The saved servers and then each host's, or those of one file. */
export async function listConfigs({
  configFile,
  catalogFile,
  machine = thisMachine(),
}: Listing = {}): Promise<Config[]> {
  if (configFile) return readConfigFile(configFile, machine);
  return (await Promise.all([readSaved(savedFile(catalogFile), machine), discoverConfigs(machine)])).flat();
}

export async function findServer(finding: Finding): Promise<Server> {
  const entry = await findEntry(finding);
  if (entry.definition) for (const problem of entry.problems) finding.warn?.(problem);
  return resolveEntry(entry, finding);
}

/** A saved server wins. Among hosts, a name must stand for one server, or the user is asked to name the file. */
export async function findEntry(finding: Finding): Promise<Entry> {
  const { name, configFile, catalogFile, asHost, machine = thisMachine() } = finding;
  const saved = configFile ? [] : await readSaved(savedFile(catalogFile), machine);
  const own = saved.flatMap(({ entries }) => entries).find((entry) => entry.name === name);
  if (own && !asHost) return own;

  const configs = name === undefined && !configFile ? saved : await listConfigs(finding);
  const entries = configs.flatMap((config) => config.entries);
  const named = entries.filter((entry) => name === undefined || entry.name === name);
  const [first, ...others] = preferring(named, [
    (entry) => !entry.shadowedBy,
    (entry) => name === undefined || entry.host !== 'saved',
    (entry) => name === undefined || (entry.definition !== undefined && !entry.problems.some(({ skipped }) => skipped)),
  ]);
  if (!first || (name === undefined && others.length > 0)) throw notFound(finding, configs);
  const same = (entry: Entry): boolean =>
    JSON.stringify(entry.definition?.launch) === JSON.stringify(first.definition?.launch);
  if (others.every((entry) => !asHost && same(entry))) return first;
  const choices = [first, ...others].map(({ host, file }) => `  --config ${quoteWord(file)}   (${HOSTS[host].title})`);
  throw new UsageError(`More than one host has a server "${name}". Choose with:\n${choices.join('\n')}`);
}

/** Narrows the entries by each test in turn, unless that would leave none. */
function preferring(entries: Entry[], tests: ((entry: Entry) => boolean)[]): Entry[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), entries);
}

const NAMES_SHOWN = 20;

function notFound({ name, configFile }: Finding, configs: Config[]): UsageError {
  const names = [...new Set(configs.flatMap(({ entries }) => entries.map((entry) => entry.name)))];
  const unreadable = configs.flatMap(({ problems }) => problems.map(({ message }) => message));
  if (configFile && names.length === 0) {
    return new UsageError(unreadable.join('\n') || `${configFile} has no servers. They go under "mcpServers".`);
  }
  const listed = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '');
  const near = name === undefined ? undefined : nearest(name, names);
  const cause =
    name === undefined
      ? 'Choose a server with --server NAME.'
      : `There is no server "${name}" in ${configFile ?? "the saved servers or any host's config"}.`;
  const hint = near
    ? `Did you mean "${near}"?`
    : names.length > 0
      ? `There are: ${listed}.`
      : 'Name its file with --config.';
  return new UsageError([`${cause} ${hint}`, ...unreadable].join('\n'));
}
