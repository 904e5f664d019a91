import { parse } from 'node:path';
import { nearest, type Server, UsageError } from '@mcp-inspector/target';
import { literalDefinition } from '../draft.ts';
import type { Definition, Entry, Machine } from '../entry.ts';
import type { Host } from '../host.ts';
import { HOSTS } from '../hosts/index.ts';
import { shownTarget } from '../literal-secrets.ts';
import { thisMachine } from '../machine.ts';
import { definitionOf } from '../resolve.ts';
import { suggestName } from '../suggest-name.ts';
import { withAbsolutePaths } from './absolute-paths.ts';
import { type Export, renderExport } from './render.ts';
import type { Tap } from './wrapping.ts';

export type { Export, Tap };

export interface Exporting {
  /** A host's id. */
  to: string;
  /** The entry's name, if not the one it has. */
  name?: string;
  tap?: Tap;
  machine?: Machine;
}

export const EXPORT_HOSTS = Object.values(HOSTS).filter(({ id }) => id !== 'saved');

function hostNamed(id: string): Host {
  const host = EXPORT_HOSTS.find((candidate) => candidate.id === id);
  if (host) return host;
  const ids = EXPORT_HOSTS.map((candidate) => candidate.id);
  const near = nearest(id, ids);
  throw new UsageError(
    `"${id}" is not a host.${near ? ` Did you mean ${near}?` : ''} The hosts are: ${ids.join(', ')}.`,
  );
}

/** The server as a host wants it. An entry keeps its references; no secret is ever written. */
export async function exportServer(
  from: Server | Entry,
  { to, name, tap, machine = thisMachine() }: Exporting,
): Promise<Export> {
  const host = hostNamed(to);
  const [definition, project] =
    'target' in from ? [serverDefinition(from, machine), machine.folder] : [definitionOf(from), from.project];
  const absolute = withAbsolutePaths(definition, project, host, machine);
  return renderExport(name || from.name || suggestName(shownTarget(absolute)), absolute, host, machine, tap);
}

function serverDefinition(server: Server, { folder }: Machine): Definition {
  const { target } = server;
  // The folder where it happened to run, or where a host was imitated, is not one that the user asked for.
  const incidental =
    target.type === 'command' && (target.cwd === folder || (target.launchedAs && target.cwd === parse(folder).root));
  return literalDefinition({ ...server, target: incidental ? { ...target, cwd: undefined } : target });
}
