import { StateFile, statePath } from '@mcp-inspector/state';
import type { Server } from '@mcp-inspector/target';
import { type Draft, draftEntry } from './draft.ts';
import type { Entry } from './entry.ts';
import { thisMachine } from './machine.ts';
import { storedDraft } from './server-draft.ts';

const KEPT = 8;

const file = (): StateFile<{ key: string; draft: Draft }[]> => new StateFile(statePath('recent.json'), []);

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
