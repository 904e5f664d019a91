import { isObject, type Json } from '@mcp-inspector/json';
import { nearest, type TransportName } from '@mcp-inspector/target';
import { checkDefinition } from './checks/index.ts';
import type { Definition, Entry, Input, Machine, Origin, Report } from './entry.ts';
import { Fields, InvalidEntry } from './fields.ts';
import type { Host } from './host.ts';
import { HOSTS } from './hosts/index.ts';
import { type Launch, mapLaunch, referencesOf, TRANSPORT_TITLES, transportOfScheme } from './launch.ts';
import { parseTemplate } from './template.ts';

export interface Reading {
  origin: Origin;
  machine: Machine;
  /** The inputs that the file declares. */
  inputs?: Input[];
}

/** Reads one member of a server map. It runs nothing, and a mistake becomes one of the entry's problems. */
export function readEntry(name: string, raw: Json, { origin, machine, inputs = [] }: Reading): Entry {
  const host = HOSTS[origin.host];
  const entry: Entry = { ...origin, name, problems: [] };
  const report: Report = (problem) => entry.problems.push({ ...problem, source: host.docs });
  try {
    if (!isObject(raw)) throw new InvalidEntry('The entry is not an object.', 'Give it a "command" or a "url".');
    const fields = new Fields(host.flatten?.(raw) ?? raw, report);
    if ([fields.any('disabled') === true, fields.any('enabled') === false].includes(true)) entry.disabled = true;
    const definition = readDefinition(fields, host, machine, report);
    const used = referencesOf(definition.launch);
    definition.inputs = inputs.filter(({ id }) => used.some(({ kind, name }) => kind === 'input' && name === id));
    entry.definition = definition;
    checkDefinition({ entry, definition, host, machine, report });
  } catch (error) {
    if (!(error instanceof InvalidEntry)) throw error;
    report({ id: 'config-invalid-entry', message: error.message, fix: error.fix, field: error.field });
  }
  return entry;
}

function readDefinition(fields: Fields, host: Host, machine: Machine, report: Report): Definition {
  const launch = mapLaunch(readLaunch(fields, host, report), (text, { group }) => {
    const more = machine.platform === 'win32' && group === 'env' ? host.windowsEnvForms : undefined;
    return parseTemplate(text, [...host.forms, ...(more ?? [])]);
  });
  const definition: Definition = { launch };
  const timeout = host.timeout && (fields.number(host.timeout.key) ?? 0) * host.timeout.unitMs;
  if (timeout && timeout > 0) definition.settings = { timeoutMs: Math.round(timeout) };
  host.read?.(fields, definition);
  return { ...definition, otherFields: fields.unread() };
}

function readLaunch(fields: Fields, host: Host, report: Report): Launch<string> {
  const type = fields.string('type');
  const declared = type === undefined ? undefined : transportNamed(type);
  const command = fields.string('command');
  const url = (host.urlKey && fields.string(host.urlKey)) || fields.string('url');
  if (command && url && !declared) {
    throw new InvalidEntry('The entry has both "command" and "url".', 'Keep the one that you mean.');
  }
  if (command && (declared ?? 'stdio') === 'stdio') {
    checkType(host, 'stdio', type, report);
    const [cwd, envFile] = [fields.string('cwd'), fields.string('envFile')];
    return { type: 'command', command, args: fields.strings('args') ?? [], env: fields.map('env'), cwd, envFile };
  }
  if (!url || declared === 'stdio') throw nothingToStart(declared, fields, host);
  const byScheme = transportOfScheme(url);
  const meant = byScheme ?? declared ?? host.bareUrl;
  checkType(host, meant === 'either' || meant === 'error' ? 'http' : meant, type, report);
  if (type === undefined) checkBareUrl(host, url, report);
  return {
    type: 'url',
    url,
    transport: meant === 'http' || meant === 'sse' ? meant : undefined,
    headers: fields.map('headers'),
    headersHelper: host.honours?.includes('headersHelper') ? fields.string('headersHelper') : undefined,
    oauth: host.readOAuth?.(fields),
  };
}

function transportNamed(type: string): TransportName {
  const spellings = Object.entries(HOSTS.saved.types);
  const found = spellings.find(([, names]) => type !== '' && names.includes(type));
  if (found) return found[0] as TransportName;
  const near = nearest(type, ['stdio', 'http', 'sse', 'streamable-http']);
  throw new InvalidEntry(
    `"${type}" is not a transport.`,
    near ? `Did you mean "${near}"?` : 'Use "stdio", "http" or "sse".',
    'type',
  );
}

function nothingToStart(declared: TransportName | undefined, fields: Fields, host: Host): InvalidEntry {
  const wanted = declared ? [declared === 'stdio' ? 'command' : 'url'] : ['command', 'url'];
  const message = `The entry has no ${wanted.map((key) => `"${key}"`).join(' and no ')}.`;
  for (const key of fields.unread()) {
    const meant = /url$/i.test(key) ? 'url' : nearest(key, wanted);
    if (meant) return new InvalidEntry(message, `${host.title} doesn't know "${key}": call it "${meant}".`, key);
  }
  return new InvalidEntry(message, declared ? 'Add it, or change "type".' : 'Add one of them.');
}

function checkType(host: Host, transport: TransportName, type: string | undefined, report: Report): void {
  const accepted = host.types[transport];
  if (!accepted) {
    report({
      id: 'config-unsupported-transport',
      message: `${host.title} can't use ${TRANSPORT_TITLES[transport]} from its config file.`,
      fix: host.types.http ? 'Serve Streamable HTTP instead.' : 'Bridge it with the command `npx -y mcp-remote URL`.',
      skipped: true,
    });
  } else if (type !== undefined && accepted[0] !== '' && !accepted.includes(type)) {
    const message = `${host.title} doesn't know the type "${type}".`;
    report({
      id: 'config-foreign-type',
      message,
      fix: `Write "type": "${accepted[0]}".`,
      field: 'type',
      skipped: true,
    });
  }
}

function checkBareUrl(host: Host, url: string, report: Report): void {
  const problem = { id: 'config-missing-type', fix: `Add "type": "${host.types.http?.[0]}".`, field: 'type' } as const;
  if (host.bareUrl === 'error') {
    report({ ...problem, message: `${host.title} skips an entry that has a "url" and no "type".`, skipped: true });
  } else if (host.bareUrl === 'sse' && !/\/sse\b/.test(url)) {
    report({ ...problem, message: `Without a "type", ${host.title} takes the URL for the older HTTP+SSE.` });
  }
}
