import type { JsonObject } from '@mcp-inspector/json';
import { joinCommandLine } from '@mcp-inspector/target';
import type { Definition, HostId, Input, Machine } from '../entry.ts';
import type { Host } from '../host.ts';
import { readEntry } from '../read-entry.ts';
import { writeEntry } from '../write-entry.ts';
import { noteLosses } from './losses.ts';
import { type Notes, withReferences, writeReference } from './references.ts';
import { reachable, type Tap, tapped } from './wrapping.ts';

export interface Export {
  host: HostId;
  name: string;
  /** A whole config file with just this server. */
  snippet: string;
  destination: string;
  /** The host's own command that adds the entry. */
  command?: string;
  link?: string;
  steps: string[];
  losses: string[];
}

/** Writes a definition, whose paths are already absolute, as the host wants it. */
export async function renderExport(
  name: string,
  given: Definition,
  host: Host,
  machine: Machine,
  tap?: Tap,
): Promise<Export> {
  const notes: Notes = { steps: new Set(), losses: new Set() };
  const referring = withReferences(name, given, host, notes);
  const observed = tap ? tapped(referring.launch, tap, notes, machine) : referring.launch;
  const definition = { ...referring, launch: reachable(observed, host, notes) };
  const { entry, launch } = writeEntry(definition, host, (reference) => writeReference(reference, host, notes));
  const origin = { host: host.id, file: '', scope: 'user', project: machine.folder } as const;
  noteLosses(definition, readEntry(name, entry, { origin, machine }), host, notes);

  const install = { name, entry, launch, inputs: (definition.inputs ?? []).map(declared) };
  const words = host.addCommand?.(install);
  const file = { ...(install.inputs.length > 0 && { inputs: install.inputs }), [host.rootKey]: { [name]: entry } };
  return {
    host: host.id,
    name,
    snippet: await fileText(file, host),
    destination: host.destination,
    command: words && (machine.platform === 'win32' ? words.map(quoteForPowerShell).join(' ') : joinCommandLine(words)),
    link: host.installLink?.(install),
    steps: [...notes.steps],
    losses: [...notes.losses],
  };
}

function declared(input: Input): Input & { type: string } {
  const { password, description = input.id } = input;
  return {
    type: input.options ? 'pickString' : 'promptString',
    ...input,
    description,
    default: password ? undefined : input.default,
  };
}

async function fileText(file: Record<string, Input[] | JsonObject>, { syntax }: Host): Promise<string> {
  if (syntax !== 'toml') return JSON.stringify(file, null, 2);
  return (await import('smol-toml')).stringify(file).trim();
}

/** PowerShell would swallow a bare `--`, and it takes curly quotes for straight ones. */
function quoteForPowerShell(word: string): string {
  return word !== '--' && /^(?:[\w/\\][\w=:./\\-]*|--?[\w-]+)$/.test(word)
    ? word
    : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}
