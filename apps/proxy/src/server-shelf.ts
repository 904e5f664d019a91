import { resolve } from 'node:path';
import type { Commands, ServerList } from '@mcp-inspector/api';
import {
  type Draft,
  definitionOf,
  draftEntry,
  draftOf,
  type Entry,
  entryId,
  inputsOf,
  listConfig,
  listConfigs,
  listServer,
  resolveEntry,
  savedFile,
  shortPath,
  storedDraft,
  thisMachine,
  WithheldSecrets,
} from '@mcp-inspector/hosts';
import { EXPORT_HOSTS, exportServer } from '@mcp-inspector/hosts/export';
import { readPasted } from '@mcp-inspector/hosts/paste';
import { recentServers } from '@mcp-inspector/hosts/recent';
import { removeServer, saveServer } from '@mcp-inspector/hosts/save';
import { type Server, UsageError } from '@mcp-inspector/target';
import type { Session } from './session/session.ts';
import { stateOf } from './session/state.ts';
import type { Workspace } from './workspace.ts';

type Params<Name extends keyof Commands> = Commands[Name]['params'];
type Result<Name extends keyof Commands> = Commands[Name]['result'];

/** The servers that the page can start: the hosts', the saved and the recent ones, and those that are typed in. */
export class ServerShelf {
  private readonly machine = thisMachine();
  private readonly withheld = new WithheldSecrets();
  private readonly savedFile: string;
  /** Every entry that a page has been shown. One starts as it was shown, even if its file has changed since. */
  private readonly shown = new Map<string, Entry>();

  constructor(private readonly workspace: Workspace) {
    this.savedFile = savedFile(workspace.options.catalogFile);
  }

  async list(): Promise<ServerList> {
    const { machine, savedFile } = this;
    const { configFile, catalogFile } = this.workspace.options;
    const problems: string[] = [];
    const orNone = <Item>(read: () => Promise<Item[]>): Promise<Item[]> =>
      read().catch((error: Error) => {
        problems.push(error.message);
        return [];
      });
    const [named, found, recent] = await Promise.all([
      orNone(async () => (configFile ? listConfigs({ configFile }) : [])),
      orNone(() => listConfigs({ catalogFile })),
      orNone(async () => recentServers()),
    ]);
    const configs = [...named, ...found.filter(({ file }) => !named.some((config) => config.file === file))];
    for (const entry of [...configs.flatMap(({ entries }) => entries), ...recent])
      this.shown.set(entryId(entry), entry);
    return {
      configs: configs.map((config) => ({
        ...listConfig(config, savedFile, machine),
        editable: config.file === savedFile,
      })),
      recent: recent.map((entry) => ({ ...listServer(entry, machine), folder: this.otherFolder(entry) })),
      problems,
    };
  }

  async connect({ asHost, answers, ...picked }: Params<'servers/connect'>): Promise<Result<'servers/connect'>> {
    const entry =
      'id' in picked ? this.entry(picked.id) : draftEntry(this.withheld.restore(picked.draft), this.machine);
    const inputs = inputsOf(definitionOf(entry));
    if (inputs.length > 0 && !answers) return { inputs };
    const session = this.workspace.connect(await resolveEntry(entry, { asHost, askInput: ({ id }) => answers?.[id] }));
    return { session: session.id };
  }

  async readPasted(text: string): Promise<Result<'servers/readPasted'>> {
    const entries = await readPasted(text, this.machine);
    return entries.map((entry) => ({ draft: draftOf(entry.name, definitionOf(entry)), problems: entry.problems }));
  }

  draft(id: string): Draft {
    const entry = this.entry(id);
    return this.withheld.draft(entry.name, definitionOf(entry));
  }

  save(draft: Draft, replacing: string | undefined): Promise<void> {
    const { target } = this.withheld.restore(draft);
    // A saved server is started from anywhere, so it keeps the folder that it was meant for.
    const isRelative = target.type === 'command' && (target.cwd ? !/^[~$]/.test(target.cwd) : !replacing);
    const placed = isRelative ? { ...target, cwd: resolve(target.cwd ?? '') } : target;
    return saveServer(this.savedFile, { ...draft, target: placed }, replacing, this.machine);
  }

  saveSession(session: string, name: string): Promise<void> {
    const draft = storedDraft(this.workspace.live(session).connection.server, 'keep', this.machine);
    return saveServer(this.savedFile, { ...draft, name }, undefined, this.machine);
  }

  remove(name: string): Promise<void> {
    return removeServer(this.savedFile, name, this.machine);
  }

  exportHosts(): Result<'servers/exportHosts'> {
    return EXPORT_HOSTS.map(({ id, title }) => ({ id, title }));
  }

  export({ to, name, tap, ...picked }: Params<'servers/export'>): Promise<Result<'servers/export'>> {
    const from = 'id' in picked ? this.entry(picked.id) : serverOf(this.workspace.session(picked.session));
    return exportServer(from, { to, name, tap: tap ? { command: this.workspace.options.self } : undefined });
  }

  private entry(id: string): Entry {
    const entry = this.shown.get(id);
    if (!entry) throw new UsageError('This server is no longer in the list. Reload the page.');
    return entry;
  }

  private otherFolder(entry: Entry): string | undefined {
    const target = entry.definition && draftOf(entry.name, entry.definition).target;
    const cwd = target?.type === 'command' ? target.cwd : undefined;
    return cwd && cwd !== this.machine.folder ? shortPath(cwd, this.machine) : undefined;
  }
}

/** The session's server, with the transport that it turned out to speak. */
function serverOf(session: Session): Server {
  const server = session.live?.connection.server ?? {
    name: session.log.header.name,
    target: session.log.header.target,
  };
  const { transport } = stateOf(session);
  const isKnown = server.target.type === 'url' && (transport === 'http' || transport === 'sse');
  return isKnown ? { ...server, target: { ...server.target, transport } as Server['target'] } : server;
}
