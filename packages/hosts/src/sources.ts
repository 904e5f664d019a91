import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Machine, type Origin, SCOPES } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import type { Placement } from './read-config.ts';

/** One server map in one file. */
export interface Source extends Placement {
  origin: Origin;
  exclusive?: boolean;
}

/** The folder, and those above it as far as its repository's root. A host may have been opened in any of them. */
function projectFolders({ folder, home }: Machine): string[] {
  const folders: string[] = [];
  for (let at = folder; at !== home && at !== folders.at(-1); at = dirname(at)) {
    folders.push(at);
    if (existsSync(join(at, '.git'))) return folders;
  }
  return [folder];
}

function expand(path: string[]): string[] {
  const index = path.findIndex((segment, position) => position > 0 && segment.endsWith('*'));
  if (index < 0) return [join(...path)];
  const parent = join(...path.slice(0, index));
  try {
    const names = readdirSync(parent).filter((name) => name.startsWith(path[index]?.slice(0, -1) ?? ''));
    return names.map((name) => join(parent, name, ...path.slice(index + 1)));
  } catch {
    return [];
  }
}

/** Every place where a host would look from these projects: host by host, and strongest first. */
export function sourcesOn(machine: Machine, projects = projectFolders(machine)): Source[] {
  return Object.values(HOSTS).flatMap((host) => {
    const sources = new Map<string, Source>();
    for (const project of projects) {
      for (const { path, scope, ...placement } of host.locations(machine, project)) {
        for (const file of expand(path)) {
          const key = JSON.stringify([file, placement.keys]);
          // In the home folder, a project's file is the user's file.
          const known = sources.get(key)?.origin.scope;
          if (known && (known === scope || scope !== 'user')) continue;
          sources.set(key, { ...placement, origin: { host: host.id, file, scope, project } });
        }
      }
    }
    const rank = ({ origin }: Source): number => SCOPES.indexOf(origin.scope);
    return [...sources.values()].sort((one, other) => rank(one) - rank(other));
  });
}
