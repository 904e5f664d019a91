import { createHash } from 'node:crypto';
import { sep } from 'node:path';
import { describeTarget } from '@mcp-inspector/target';
import { launchDifferences } from './differences.ts';
import type { Config, Entry, HostId, Machine, Problem, Scope } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import { type Launch, referencesOf } from './launch.ts';
import { shownTarget } from './literal-secrets.ts';
import { asWritten, type Template } from './template.ts';

/** An entry as the user is shown it, with no secrets. */
export interface ListedServer {
  /** Changes whenever the entry does, so that what starts is what was in view. */
  id: string;
  name: string;
  /** The command line or the URL. Absent if the entry is too broken to have one. */
  runs?: string;
  /** A command that also runs, to make headers. */
  headersHelper?: string;
  /** The names of the variables that it sets, or of the headers. */
  sets: string[];
  /** The user's own variables and files that go into it. */
  reads: string[];
  disabled: boolean;
  shadowed: boolean;
  problems: Problem[];
  /** How its host's way of starting it differs from ours. */
  differences: string[];
}

export interface ListedConfig {
  host: HostId;
  title: string;
  file: string;
  /** The file, relative to the current folder or to the home folder. */
  place: string;
  /** Absent for a host that has just one. */
  scope?: Scope;
  servers: ListedServer[];
  problems: Problem[];
}

export function entryId(entry: Entry): string {
  const { host, file, scope, project, name, definition } = entry;
  return createHash('sha256')
    .update(JSON.stringify([host, file, scope, project, name, definition]))
    .digest('hex')
    .slice(0, 16);
}

function readsOf(launch: Launch<Template>): string[] {
  const names = referencesOf(launch).flatMap(({ kind, name }) => (kind === 'variable' || kind === 'file' ? name : []));
  return [...new Set(names), ...(launch.type === 'command' && launch.envFile ? [asWritten(launch.envFile)] : [])];
}

export function listServer(entry: Entry, machine: Machine): ListedServer {
  const { name, definition, disabled = false, shadowedBy, problems } = entry;
  const launch = definition?.launch;
  return {
    id: entryId(entry),
    name,
    runs: definition && describeTarget(shownTarget(definition)),
    headersHelper: launch?.type === 'url' ? launch.headersHelper : undefined,
    sets: Object.keys((launch?.type === 'url' ? launch.headers : launch?.env) ?? {}),
    reads: launch ? readsOf(launch) : [],
    disabled,
    shadowed: shadowedBy !== undefined,
    problems,
    differences: launchDifferences(entry, machine),
  };
}

export function shortPath(path: string, { folder, home }: Machine): string {
  if (folder !== home && path.startsWith(folder + sep)) return path.slice(folder.length + 1);
  return (path + sep).startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
}

/** `savedFile` tells our own list from a plain file that `--config` named. */
export function listConfig(
  { host, file, scope, entries, problems }: Config,
  savedFile: string,
  machine: Machine,
): ListedConfig {
  const { title, locations } = HOSTS[host];
  const hasScopes = locations(machine, machine.folder).some(
    (location) => location.scope !== 'user' && !location.ignored,
  );
  return {
    host,
    title: host !== 'saved' ? title : file === savedFile ? 'Saved' : 'Config file',
    file,
    place: shortPath(file, machine),
    scope: hasScopes ? scope : undefined,
    servers: entries.map((entry) => listServer(entry, machine)),
    problems,
  };
}
