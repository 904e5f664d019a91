import { nearest } from '@mcp-inspector/target';
import type { Recogniser } from '../diagnosis.ts';

const LAUNCHERS = [
  'python',
  'python3',
  'node',
  'npx',
  'uv',
  'uvx',
  'tsx',
  'bun',
  'deno',
  'docker',
  'java',
  'go',
  'cargo',
  'dotnet',
];
const RUNNERS: Record<string, string> = { py: 'python', js: 'node', mjs: 'node', cjs: 'node', ts: 'npx tsx' };

export const commandNotFound: Recogniser = ({ cause, start, isInstalled }) => {
  if (start.target.type !== 'command' || (cause?.code !== 'ENOENT' && cause?.code !== 'EACCES')) return undefined;
  const { command, launchedAs } = start.target;
  const runner = RUNNERS[command.replace(/.*\./, '')];
  const id = 'command-not-found';
  if (cause.code === 'EACCES') {
    const fix = runner
      ? `Start it as "${runner} ${command}", or make it executable.`
      : `Make it executable: chmod +x ${command}`;
    return { id: 'not-executable', cause: `${command} is not an executable file.`, fix };
  }
  if (start.process?.executable) {
    return {
      id,
      cause: `${command} exists, but the interpreter in its #! line doesn't.`,
      fix: 'Mend its first line, and save it with LF line ends.',
    };
  }
  if (/\s/.test(command) && start.target.args.length === 0) {
    return {
      id,
      cause: 'The program and its arguments were given as one word.',
      fix: 'Take the quotes off, or move the arguments to "args".',
    };
  }
  if (runner)
    return {
      id,
      cause: `${command} is a script, and was started as if it were a program.`,
      fix: `Start it as "${runner} ${command}".`,
    };
  if (/[\\/]/.test(command))
    return {
      id,
      cause: `There is no file ${command}, seen from the folder above.`,
      fix: 'Correct the path, or set the folder with --cwd.',
    };
  const meant = nearest(
    command,
    LAUNCHERS.filter((name) => name !== command && isInstalled(name)),
  );
  if (meant) {
    const remedy = { type: 'replace-command', command: meant, label: `Use ${meant}` } as const;
    return { id, cause: `No program named ${command} is on the PATH.`, fix: `Did you mean ${meant}?`, remedy };
  }
  const whose = launchedAs ? `${launchedAs}'s PATH` : 'the PATH';
  return { id, cause: `No program named ${command} is on ${whose}.`, fix: 'Install it, or give its full path.' };
};

export const missingFolder: Recogniser = ({ cause }) =>
  cause?.code === 'NO_FOLDER'
    ? {
        id: 'missing-folder',
        cause: 'The working folder does not exist.',
        fix: 'Correct --cwd, or "cwd" in the entry.',
      }
    : undefined;

export const missingScript: Recogniser = ({ output, start }) => {
  const file = (/can't open file '([^']+)'/.exec(output) ??
    /Cannot find module '([^']+)'[\s\S]*requireStack: \[\]/.exec(output))?.[1];
  if (!file) return undefined;
  const host = start.target.type === 'command' && start.target.launchedAs;
  const fix = host
    ? `${host} starts servers in ${start.process?.cwd}, so give the script's absolute path.`
    : 'Correct the path, build the file first, or set the folder with --cwd.';
  return { id: 'missing-script', cause: `The script ${file} does not exist.`, fix };
};

/** Variables that a shell sets for itself, and that a traceback may name by chance. */
const NOT_CONFIGURATION = /^(?:_|PWD|OLDPWD|SHLVL|CI|DEBUG|ERROR|INFO|NODE|PYTHON|HOSTNAME|EDITOR|NAME)$/;

export const withheldVariable: Recogniser = ({ output, start }) => {
  const words = new Set(output.match(/\w+/g));
  // Pydantic's settings name the field, which is the variable in lower case.
  const named = (name: string): boolean =>
    words.has(name) || (/Field required/.test(output) && words.has(name.toLowerCase()));
  const name = start.process?.withheld.find(
    (each) => each === each.toUpperCase() && !NOT_CONFIGURATION.test(each) && named(each),
  );
  if (!name) return undefined;
  return {
    id: 'withheld-variable',
    cause: `The server names ${name}. It is set in your shell, but a server gets only the variables that it is given, as under most hosts.`,
    fix: `Pass it with -e ${name}, and put it under "env" in the host's entry.`,
    remedy: { type: 'pass-variable', name, label: `Pass ${name}` },
  };
};
