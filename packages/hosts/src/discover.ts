import { dirname, resolve } from 'node:path';
import { UsageError } from '@mcp-inspector/target';
import { ConfigSyntaxError, type Document, parseDocument } from './document.ts';
import type { Config, Entry, Machine } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import { thisMachine } from './machine.ts';
import { hostByShape, readConfig } from './read-config.ts';
import { type Source, sourcesOn } from './sources.ts';
import { readUserFile } from './text-file.ts';

export async function loadDocument(file: string): Promise<Document | undefined> {
  const text = await readUserFile(file);
  if (text === undefined) return undefined;
  return parseDocument(text, /\.toml$/i.test(file)).catch((error) => {
    throw error instanceof ConfigSyntaxError ? new UsageError(`${file}, ${error.message}.`) : error;
  });
}

/** Reads each file once, however many sources share it. A source with nothing to show is left out. */
export async function readSources(sources: Source[], machine: Machine): Promise<Config[]> {
  const files = [...new Set(sources.map(({ origin }) => origin.file))];
  const loaded = await Promise.all(files.map((file) => loadDocument(file).catch((error: Error) => error)));
  const documents = new Map(files.map((file, index) => [file, loaded[index]]));
  const configs: Config[] = [];
  const precedence = new Precedence();
  for (const source of sources) {
    const { origin } = source;
    const document = documents.get(origin.file);
    if (document instanceof Error) {
      documents.delete(origin.file);
      const problem = {
        message: document.message,
        fix: 'Its servers are listed once it is mended.',
        source: HOSTS[origin.host].docs,
      };
      configs.push({ ...origin, entries: [], problems: [{ id: 'config-syntax', ...problem }] });
    } else if (document) {
      const config = readConfig(document, origin, source, machine);
      if (!source.ignored) precedence.apply(config, source);
      configs.push(config);
    }
  }
  for (const { origin } of sources) {
    const document = documents.get(origin.file);
    const off =
      document instanceof Error || !document ? [] : HOSTS[origin.host].disabledNames?.(document.root, origin.project);
    if (!off?.length) continue;
    const entries = configs.filter(({ host }) => host === origin.host).flatMap((config) => config.entries);
    for (const entry of entries) entry.disabled ||= off.includes(entry.name) || undefined;
  }
  return configs.filter(({ entries, problems }) => entries.length + problems.length > 0);
}

/** Is shown each host's configs, strongest first, and marks the entries that a stronger one hides. */
class Precedence {
  private readonly winners = new Map<string, Config>();

  apply(config: Config, { exclusive }: Source): void {
    for (const entry of config.entries) {
      const key = `${config.host} ${entry.name}`;
      const winner = this.winners.get(config.host) ?? this.winners.get(key);
      if (winner) shadow(entry, winner);
      else this.winners.set(key, config);
    }
    if (exclusive) this.winners.set(config.host, config);
  }
}

function shadow(entry: Entry, { file, scope }: Config): void {
  const { title, docs } = HOSTS[entry.host];
  entry.shadowedBy = { file, scope };
  entry.problems.unshift({
    id: 'config-shadowed',
    message: `${title} never uses this entry: the ${scope} scope, in ${file}, takes its place.`,
    fix: scope === 'managed' ? 'Ask whoever manages this machine.' : 'Remove or rename one of the two.',
    source: docs,
  });
}

/** The servers in all hosts' config files, as seen from the current folder. */
export function discoverConfigs(machine = thisMachine()): Promise<Config[]> {
  return readSources(sourcesOn(machine), machine);
}

/** Reads one file of any host. Its place tells which host's it is, or else its name, or else its shape. */
export async function readConfigFile(path: string, machine = thisMachine()): Promise<Config[]> {
  const file = resolve(machine.folder, path);
  const here = (sources: Source[]): Source[] => sources.filter(({ origin }) => origin.file === file);
  let sources = here(sourcesOn(machine));
  if (sources.length === 0) sources = here(sourcesOn(machine, [dirname(dirname(file)), dirname(file)]));
  const placed = await readSources(sources, machine);
  if (placed.length > 0) return placed;

  const document = await loadDocument(file);
  if (!document) throw new Error(`There is no config file ${file}.`);
  const named = Object.values(HOSTS).find(({ fileName }) => fileName?.test(file.replaceAll('\\', '/')));
  const { host, placement } = named ? { host: named, placement: {} } : hostByShape(document.root);
  const origin = { host: host.id, file, scope: 'user', project: machine.folder } as const;
  // A copy of a file with a section for each project has this folder's servers there.
  const sections = host.locations(machine, machine.folder).filter(({ keys }) => keys?.includes(machine.folder));
  const inSections = sections.map(({ scope, keys }) => ({ origin: { ...origin, scope }, keys, shared: true }));
  return readSources([...inSections, { origin, ...placement }], machine);
}
