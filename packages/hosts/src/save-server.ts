import { asObject, isObject, type JsonObject } from '@mcp-inspector/json';
import { updateText } from '@mcp-inspector/state';
import { UsageError } from '@mcp-inspector/target';
import { loadDocument } from './discover.ts';
import { type Draft, draftEntry, draftJson, draftOf } from './draft.ts';
import type { Machine } from './entry.ts';
import { HOSTS } from './hosts/index.ts';
import { applyChanges, remove, rename, set } from './jsonc-edit.ts';
import { readEntry } from './read-entry.ts';
import { definitionOf } from './resolve.ts';
import { sourcesOn } from './sources.ts';

const ROOT = 'mcpServers';

/** Adds a server, or changes the one that was called `replacing`. Only the values that differ are written. */
export async function saveServer(
  file: string,
  draft: Draft,
  replacing: string | undefined,
  machine: Machine,
): Promise<void> {
  const name = draft.name?.trim();
  if (!name) throw new UsageError('A saved server needs a name.');
  const entry = draftEntry(draft, machine);
  definitionOf(entry);
  await editServers(file, machine, (text, servers) => {
    if (name !== replacing && Object.hasOwn(servers, name)) {
      throw new UsageError(`There is already a saved server "${name}". Choose another name, or edit that one.`);
    }
    if (replacing === undefined || !Object.hasOwn(servers, replacing)) return set(text, [ROOT, name], draftJson(draft));
    const before = readEntry(replacing, servers[replacing] ?? null, { origin: entry, machine }).definition;
    const path = [ROOT, replacing];
    const changed = before
      ? applyChanges(text, path, draftJson(draftOf(replacing, before)), draftJson(draft))
      : set(text, path, draftJson(draft));
    return rename(changed, path, name);
  });
}

export function removeServer(file: string, name: string, machine: Machine): Promise<void> {
  return editServers(file, machine, (text) => remove(text, [ROOT, name]));
}

async function editServers(
  file: string,
  machine: Machine,
  edit: (text: string, servers: JsonObject) => string,
): Promise<void> {
  const owner = sourcesOn(machine).find(({ origin }) => origin.file === file)?.origin.host;
  if (owner)
    throw new UsageError(`${file} belongs to ${HOSTS[owner].title}, so we only read it. Give --catalog another file.`);
  await updateText(file, async (text = '{}\n') => {
    // A file that can't be understood is never written over.
    const root = (await loadDocument(file))?.root ?? {};
    const otherKey = Object.values(HOSTS).some(({ rootKey }) => rootKey in root);
    if (otherKey && !isObject(root[ROOT]))
      throw new UsageError(`${file} must keep its servers in an object "${ROOT}".`);
    return edit(text, asObject(root[ROOT]));
  });
}
