import type { JsonObject } from '@mcp-inspector/json';
import { isServerUrl, UsageError } from '@mcp-inspector/target';
import { ASSIGNMENT, expandHome } from './shell-command.ts';

const SHORT: Record<string, string> = { '-s': '--scope', '-e': '--env', '-t': '--transport', '-H': '--header' };
const FLAGS = [...Object.values(SHORT), '--client-id', '--callback-port', '--url', '--bearer-token-env-var'];
const HEADER = /^([\w-]+):(?!\/\/) *(.*)$/s;
/** These flags take several words, each of which must look like this. */
const REPEATING: Record<string, RegExp> = { '--env': ASSIGNMENT, '--header': HEADER };

/** Splits the words after `mcp add` into the host's flags and the rest. After the command, an unknown flag is the server's. */
function sortWords(words: string[]): { flags: Map<string, string[]>; rest: string[] } {
  const [flags, rest, left] = [new Map<string, string[]>(), [] as string[], [...words]];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    if (word === '--') return { flags, rest: [...rest, ...left] };
    const [, given = '', inline] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = SHORT[given] ?? given;
    if (FLAGS.includes(flag)) {
      const value = inline ?? left.shift();
      if (value === undefined) throw new UsageError(`${given} needs a value.`);
      const values = [...(flags.get(flag) ?? []), value];
      while (REPEATING[flag]?.test(left[0] ?? '')) values.push(left.shift() ?? '');
      flags.set(flag, values);
    } else if (given && rest.length < 2 && flag !== '--client-secret') {
      throw new UsageError(`${given} is not a flag that we know. If it is the server's, put -- before the command.`);
    } else if (flag !== '--client-secret') {
      rest.push(word);
    }
  }
  return { flags, rest };
}

function pairs(values: string[] | undefined, pattern: RegExp, shape: string): JsonObject | null {
  if (!values) return null;
  return Object.fromEntries(
    values.map((value) => {
      const [, name, text = ''] = pattern.exec(value) ?? [];
      if (!name) throw new UsageError(`Write each as ${shape}.`);
      return [name, text];
    }),
  );
}

/** Reads what follows `claude mcp`, `codex mcp` or `gemini mcp`. For `add-json`, `json` is the entry's text. */
export function readAddCommand(verb: string, words: string[]): { name: string; entry: JsonObject; json?: string } {
  const { flags, rest } = sortWords(words);
  const last = (flag: string): string | undefined => flags.get(flag)?.at(-1);
  const [name, first = last('--url'), ...args] = rest;
  if (!name || !first) throw new UsageError(`"mcp ${verb}" needs a name, and then a command, a URL or an entry.`);
  if (verb === 'add-json') return { name, entry: {}, json: first };
  const type = last('--transport') ?? null;
  if (!isServerUrl(first) && (type ?? 'stdio') === 'stdio') {
    const env = pairs(flags.get('--env'), ASSIGNMENT, '--env KEY=VALUE');
    return { name, entry: { command: expandHome(first), args: args.map(expandHome), env } };
  }
  const [bearer, clientId, port] = [last('--bearer-token-env-var'), last('--client-id'), last('--callback-port')];
  const given = [...(flags.get('--header') ?? []), ...(bearer ? [`Authorization: Bearer \${${bearer}}`] : [])];
  const headers = pairs(given.length > 0 ? given : undefined, HEADER, '--header "Name: value"');
  const callbackUrl = port ? `http://localhost:${port}/callback` : null;
  const oauth = clientId || port ? { clientId: clientId ?? null, callbackUrl } : null;
  return { name, entry: { type, url: first, headers, oauth } };
}
