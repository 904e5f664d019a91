import { resolve } from 'node:path';
import { statePath } from '@mcp-inspector/state';
import { readSources } from './discover.ts';
import type { Config, Machine } from './entry.ts';

/** The file that `--catalog` names, or else the one in the state folder. */
export function savedFile(catalogFile?: string): string {
  return catalogFile ? resolve(catalogFile) : statePath('servers.json');
}

export function readSaved(file: string, machine: Machine): Promise<Config[]> {
  return readSources([{ origin: { host: 'saved', file, scope: 'user', project: machine.folder } }], machine);
}
