import { asObject, asString, isObject, type JsonObject } from '@mcp-inspector/json';
import { isServerUrl, splitCommandLine, UsageError } from '@mcp-inspector/target';
import { ConfigSyntaxError, isCodexText, parseDocument } from '../document.ts';
import type { Entry, Machine } from '../entry.ts';
import { HOSTS } from '../hosts/index.ts';
import { hostByShape, readConfig } from '../read-config.ts';
import { readAddCommand } from './add-command.ts';
import { readShellCommand } from './shell-command.ts';

/** The servers in whatever the user pasted: a command line, a URL, a config snippet, or a host's `mcp add` line. */
export async function readPasted(pasted: string, machine: Machine): Promise<Entry[]> {
  const text = pasted
    .trim()
    .replace(/^```\w*\s+|\s+```$/g, '')
    .replace(/^[$>] +/, '');
  if (text === '') throw new UsageError('Type a command or a URL, or paste a config snippet.');
  const root = await rootOf(text);
  const { host, placement } = hostByShape(root);
  const origin = { host: host.id, file: '', scope: 'user', project: machine.folder } as const;
  const { entries } = readConfig({ root }, origin, placement, machine);
  if (entries.length === 0) throw new UsageError('The snippet has no server: an entry needs a "command" or a "url".');
  return entries;
}

async function rootOf(text: string): Promise<JsonObject> {
  if (isCodexText(text)) return parse(text);
  if (/^(?:\{|\/[/*]\s|"[^"\n]*"\s*:)/.test(text)) return wrapped(await parse(text));
  if (/^(?:localhost|127\.0\.0\.1|\[::1\]):\d+\S*$/.test(text)) return wrapped({ url: `http://${text}` });
  if (/^(?:[a-z][a-z\d+.-]+:\/\/|unix:)/i.test(text)) {
    if (!isServerUrl(text))
      throw new UsageError('A URL starts with http://, https://, ws://, wss://, tcp:// or unix:.');
    if (/^https?:\S*\s/i.test(text))
      throw new UsageError('There is more text after the URL. Headers have their own fields.');
    return wrapped({ url: text });
  }
  const words = splitCommandLine(text);
  const [program = '', group, verb, ...rest] = words;
  if (program === 'code' && group === '--add-mcp') return wrapped(await parse(verb ?? ''));
  if (['claude', 'codex', 'gemini'].includes(program) && group === 'mcp' && verb?.startsWith('add')) {
    const { name, entry, json } = readAddCommand(verb, rest);
    return { mcpServers: { [name]: json === undefined ? entry : await parse(json) } };
  }
  return wrapped(readShellCommand(words));
}

async function parse(text: string): Promise<JsonObject> {
  // A member copied out of a file lacks the braces around it, and may still have its comma.
  const bare = /^(?:\s|\/\/.*\n)*"/.test(text);
  try {
    return (await parseDocument(bare ? `{\n${text}\n}` : text.replace(/(?<=\}),$/, ''))).root;
  } catch (error) {
    if (!(error instanceof ConfigSyntaxError)) throw error;
    throw new UsageError(`The snippet, line ${error.line - Number(bare)}, column ${error.column}: ${error.reason}.`);
  }
}

function isEntry(value: unknown): boolean {
  const { command, url, serverUrl, httpUrl, transport } = asObject(value);
  return asString(command ?? url ?? serverUrl ?? httpUrl ?? asObject(transport).type) !== undefined;
}

/** Puts a bare entry, or a bare map of entries, under a root key. */
function wrapped(root: JsonObject): JsonObject {
  if (isEntry(root)) {
    const { name, inputs = [], ...entry } = root;
    return { mcpServers: { [asString(name) ?? '']: entry }, inputs };
  }
  const hasRoot = Object.values(HOSTS).some(({ rootKey }) => isObject(root[rootKey]));
  return !hasRoot && Object.values(root).some(isEntry) ? { mcpServers: root } : root;
}
