import type { JsonObject } from '@mcp-inspector/json';
import type { ClientSettings } from '@mcp-inspector/target';
import type { Definition, Entry, Machine } from './entry.ts';
import { saved } from './hosts/saved.ts';
import { type Launch, mapLaunch } from './launch.ts';
import { readEntry } from './read-entry.ts';
import { fill, spell } from './template.ts';
import { writeEntry } from './write-entry.ts';

/** A server as the user types it into a form. Its values may hold references, such as `${API_KEY}`. */
export interface Draft {
  name?: string;
  target: Launch<string>;
  settings?: ClientSettings;
  secretNames?: string[];
}

export function draftOf(name: string, { launch, settings, secretNames }: Definition): Draft {
  const target = mapLaunch(launch, (template) => fill(template, (part) => spell(part, saved.forms) ?? part.text));
  return { name: name || undefined, target, settings, secretNames };
}

/** A definition in which every value is plain text, whatever it looks like. */
export function literalDefinition({ target, name: _, ...rest }: Draft): Definition {
  return { launch: mapLaunch(target, (text) => [text]), ...rest };
}

/** The draft as a member of a plain `mcpServers` file. */
export function draftJson(draft: Draft): JsonObject {
  return writeEntry(literalDefinition(draft), saved, ({ text }) => text).entry;
}

export function draftEntry(draft: Draft, machine: Machine): Entry {
  const origin = { host: 'saved', file: '', scope: 'user', project: machine.folder } as const;
  return readEntry(draft.name ?? '', draftJson(draft), { origin, machine });
}
