import { asArray, asObject, asString, isObject, type Json, type JsonObject } from '@mcp-inspector/json';
import type { Document } from './document.ts';
import type { Config, Input, Machine, Origin, Problem } from './entry.ts';
import type { Host, Location } from './host.ts';
import { HOSTS } from './hosts/index.ts';
import { readEntry } from './read-entry.ts';

export type Placement = Pick<Location, 'keys' | 'shared' | 'ignored'>;

const ROOT_KEYS = [...new Set(Object.values(HOSTS).map(({ rootKey }) => rootKey))];

const at = (root: JsonObject, keys: string[]): Json | undefined =>
  keys.reduce<Json | undefined>((value, key) => asObject(value)[key], root);

/** The entries that a parsed file holds for one host and scope. */
export function readConfig(
  { root, lenient }: Document,
  origin: Origin,
  placement: Placement,
  machine: Machine,
): Config {
  const host = HOSTS[origin.host];
  const common: Omit<Problem, 'source'>[] = [];
  let keys = placement.keys ?? [host.rootKey];
  const foreignKey = ROOT_KEYS.find((key) => isObject(root[key]));
  if (at(root, keys) === undefined && foreignKey && !placement.shared) {
    keys = [foreignKey];
    const message = `${host.title} looks for servers under "${host.rootKey}", and this one is under "${foreignKey}".`;
    common.push({ id: 'config-root-key', message, fix: `Rename the key to "${host.rootKey}".`, skipped: true });
  }
  if (placement.ignored) {
    const message = `${host.title} doesn't read servers from this file.`;
    common.push({ id: 'config-ignored-file', message, fix: placement.ignored, skipped: true });
  } else if (lenient && host.syntax === 'json') {
    const message = `The file has comments or trailing commas, and ${host.title} expects strict JSON.`;
    common.push({ id: 'config-strict-json', message, fix: 'Remove them.' });
  }

  const servers = at(root, keys) ?? {};
  if (!isObject(servers)) {
    const message = `In ${origin.file}, "${keys.at(-1)}" is not an object.`;
    const fix = 'Write it as { "NAME": { "command": … } }.';
    return { ...origin, entries: [], problems: [{ id: 'config-root-key', message, fix, source: host.docs }] };
  }
  const inputs = readInputs(at(root, [...keys.slice(0, -1), 'inputs']));
  const entries = Object.entries(servers).map(([name, raw]) => readEntry(name, raw, { origin, machine, inputs }));
  for (const entry of entries) entry.problems.unshift(...common.map((problem) => ({ ...problem, source: host.docs })));
  return { ...origin, entries, problems: [] };
}

/** An input of the type `command` needs the editor, so it is asked for like any other. */
function readInputs(declared: Json | undefined): Input[] {
  return asArray(declared)
    .map(asObject)
    .map((input) => ({
      id: asString(input.id) ?? '',
      description: asString(input.description),
      password: input.password === true || undefined,
      default: asString(input.default),
      options: Array.isArray(input.options)
        ? input.options.flatMap((option) => asString(option) ?? asString(asObject(option).value) ?? [])
        : undefined,
    }));
}

/** The host whose shape the document has. A plain `mcpServers` file could be anyone's, and is read like our own. */
export function hostByShape(root: JsonObject): { host: Host; placement: Placement } {
  if (isObject(asObject(root.mcp).servers)) return { host: HOSTS.vscode, placement: { keys: ['mcp', 'servers'] } };
  if ('cline.mcpServers' in root) return { host: HOSTS.cline, placement: { keys: ['cline.mcpServers'] } };
  const hosts = Object.values(HOSTS);
  const entries = Object.values(asObject(root.mcpServers)).filter(isObject);
  const host =
    hosts.find(({ recognises }) => recognises && entries.some(recognises)) ??
    hosts.find(({ rootKey }) => rootKey in root) ??
    HOSTS.saved;
  return { host, placement: {} };
}
