import { StateFile, statePath } from '@mcp-inspector/state';
import type { Server } from '@mcp-inspector/target';
import { type Draft, draftEntry } from './draft.ts';
import type { Entry } from './entry.ts';
import { thisMachine } from './machine.ts';
import { storedDraft } from './server-draft.ts';

const KEPT = 8;

interface Recent {
  key: string;
  draft: Draft;
}

/** A draft is whole if it can be made into an entry, which then reports whatever else is wrong with it. */
function faultOf(all: Recent[]): string | undefined {
  try {
    for (const { draft } of all) draftEntry(draft, thisMachine());
    return undefined;
  } catch {
    return 'it is no list of servers';
  }
}

const file = (): StateFile<Recent[]> => new StateFile(statePath('recent.json'), [], faultOf);

/** `key` is the same for every run of one server. No secret is stored, and its settings are kept elsewhere. */
export function rememberServer(key: string, server: Server): Promise<void> {
  const draft = storedDraft({ ...server, settings: undefined }, 'ask', thisMachine());
  return file().update((all) => [{ key, draft }, ...all.filter((each) => each.key !== key)].slice(0, KEPT));
}

/** Newest first. */
export function recentServers(): Entry[] {
  return file()
    .read()
    .map(({ draft }) => draftEntry(draft, thisMachine()));
}
