import { existsSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import which from 'which';
import type { Definition, Machine } from '../entry.ts';
import type { Host } from '../host.ts';
import { type CommandLaunch, mapLaunch } from '../launch.ts';
import { pathIn } from '../machine.ts';
import { editorValue } from '../reference-values.ts';
import { asWritten, referencesIn, type Template } from '../template.ts';

/** Commands that find their project by the current folder. */
const NEEDS_FOLDER =
  /^(?:(?:uv|poetry|pipenv|pdm|npm|pnpm|yarn|bun|go|cargo|dotnet) (?:run|start)|python[\d.]* -m|deno task)\b/;
const NAMES_FOLDER = /\s(?:--directory|--project|--prefix|--cwd|--manifest-path)\b/;
/** Their arguments are paths on another machine. */
const ELSEWHERE = /^(?:docker|podman|ssh|wsl|kubectl)\b/;

/** Makes the entry mean the same from any folder. `project` is the folder that it was meant for. */
export function withAbsolutePaths(definition: Definition, project: string, host: Host, machine: Machine): Definition {
  const launch = mapLaunch(definition.launch, (template): Template => {
    const parts = template.map((part) => {
      if (typeof part === 'string') return part;
      if (part.kind === 'editor') return editorValue(part, project, machine);
      return part.name === 'CLAUDE_PROJECT_DIR' ? project : part;
    });
    return referencesIn(parts).length === 0 ? [asWritten(parts)] : parts;
  });
  return { ...definition, launch: launch.type === 'command' ? anchored(launch, project, host, machine) : launch };
}

function anchored(
  launch: CommandLaunch<Template>,
  project: string,
  host: Host,
  machine: Machine,
): Definition['launch'] {
  const plain = (template?: Template): string | undefined =>
    template && referencesIn(template).length === 0 ? asWritten(template) : undefined;
  const folder = pathIn(project, plain(launch.cwd) ?? '', machine);
  const line = [basename(asWritten(launch.command)).replace(/\.(?:exe|cmd)$/i, ''), ...launch.args.map(asWritten)].join(
    ' ',
  );
  const needsFolder = NEEDS_FOLDER.test(line) && !NAMES_FOLDER.test(line);
  // A bare word such as `test` or `src` may name a folder only by chance.
  const existing = (text: string): string =>
    /[./\\]/.test(text) && !isAbsolute(text) && existsSync(resolve(folder, text)) ? resolve(folder, text) : text;

  const mapped = mapLaunch(launch, (template, { group, key }): Template => {
    const text = plain(template);
    if (!text) return template;
    if (group === 'cwd') return [folder];
    if (group === 'envFile') return [pathIn(folder, text, machine)];
    if (group === 'command') return [/[\\/]/.test(text) ? existing(text) : located(text, host, machine)];
    if (ELSEWHERE.test(line) || (group === 'args' && plain(launch.args[Number(key) - 1]) === '-m')) return template;
    const [, flag = '', value = text] = /^(--[\w-]+=)(.+)$/.exec(text) ?? [];
    return [flag + existing(value)];
  }) as CommandLaunch<Template>;
  const cwd = mapped.cwd ?? (needsFolder ? [folder] : undefined);
  if (!cwd || host.honours?.includes('cwd') || !line.startsWith('uv ') || NAMES_FOLDER.test(line))
    return { ...mapped, cwd };
  // The host has no field for the folder, but uv has a flag.
  return {
    ...mapped,
    cwd: undefined,
    args: [['--directory'], cwd, ...mapped.args],
  };
}

/** A program's full path, if the host wouldn't find it: it lacks the shell's PATH, or the active virtual environment. */
function located(command: string, host: Host, { env }: Machine): string {
  const found = which.sync(command, { nothrow: true, path: env.PATH });
  const inEnvironment = [env.VIRTUAL_ENV, env.CONDA_PREFIX].some((prefix) => prefix && found?.startsWith(prefix));
  return found && (host.detached || inEnvironment) ? found : command;
}
