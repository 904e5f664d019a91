import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import type { CommandTarget } from '@mcp-inspector/target';
import picomatch from 'picomatch';

/** The files that a server is made of. */
export interface Sources {
  /** Folders to search, or single files. */
  roots: string[];
  /** How far below a root to look. */
  depth: number;
  /** The script or binary that the command names. */
  entry?: string;
  isSource(file: string): boolean;
  isSkippedFolder(folder: string): boolean;
}

const LANGUAGES = [
  ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx'],
  ['.py'],
  ['.go'],
  ['.rs'],
  ['.rb'],
  ['.php'],
  ['.cs'],
  ['.java', '.kt'],
  ['.swift'],
  ['.sh'],
  ['.jar'],
  ['.dll'],
];
const PROJECT_FILES = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'Gemfile', 'pom.xml', 'build.gradle'];
const NOT_SOURCE =
  /^(?:\..+|node_modules|venv|env|site-packages|__pycache__|vendor|target|obj|coverage|tests?|__tests__|data|logs?|tmp)$/;
const DEPENDENCY = /[\\/](?:node_modules|site-packages)[\\/]/;
const INTERPRETER =
  /^(?:node|python[\d.]*|uvx?|npx|npm|pnpm|yarn|bun|deno|tsx|go|cargo|docker|java|dotnet|ruby|sh|bash)(?:\.exe|\.cmd)?$/;
/** Those that run the project in the working folder. `npx` and `uvx` run a published package instead. */
const PROJECT_RUNNER =
  /^(?:uv|poetry|pipenv|npm|pnpm|yarn|bun|deno|node|go|cargo|dotnet|bundle|mvn|gradle|make|python[\d.]*)(?:\.exe|\.cmd)?$/;
const DEPTH = 8;

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** What to watch for a command, or undefined if it names nothing of the user's own. `globs` replace the guess. */
export function sourcesOf(
  { command, args, cwd = '.' }: CommandTarget,
  globs: readonly string[] = [],
): Sources | undefined {
  if (globs.length > 0) return matching(globs);
  const after = (...flags: string[]): string | undefined =>
    args
      .map((arg, at) =>
        flags.includes(arg) ? args[at + 1] : flags.flatMap((flag) => arg.split(`${flag}=`)[1] ?? [])[0],
      )
      .find(Boolean);
  const folder = resolve(cwd, after('--directory', '--prefix') ?? '.');
  const module = after('-m')?.replaceAll('.', '/');
  const moduleFiles = module
    ? ['.', 'src'].flatMap((base) => [`${base}/${module}.py`, `${base}/${module}/__main__.py`])
    : [];
  // `server.py:app` names an object in a file, and a script after `--import` or `-r` is only a loader.
  const named = args
    .filter((_, at) => !['--import', '--require', '-r', '--loader'].includes(args[at - 1] ?? ''))
    .map((arg) => arg.replace(/(\.py):\w+$/, '$1'));
  const scripts = [command, ...moduleFiles, ...named]
    .map((word) => resolve(folder, word))
    .filter((path) => languageOf(path));
  const entry = scripts.find((path) => kindOf(path) === 'file' && !DEPENDENCY.test(path));
  if (entry) return around(packageFolderOf(entry), languageOf(entry) ?? [], entry);

  const binary = resolve(cwd, command);
  const isOwnBinary = /[\\/]/.test(command) && !INTERPRETER.test(basename(command)) && kindOf(binary) === 'file';
  const isProject = PROJECT_FILES.some((name) => kindOf(join(folder, name)));
  if (isOwnBinary && !/[\\/]\.?venv[\\/]/.test(binary))
    return {
      roots: [binary],
      depth: 0,
      entry: binary,
      isSource: (file) => file === binary,
      isSkippedFolder: () => false,
    };
  const runsDependency = scripts.some((path) => DEPENDENCY.test(path));
  if (isProject && !runsDependency && (isOwnBinary || PROJECT_RUNNER.test(basename(command))))
    return around(folder, LANGUAGES.flat());
  // A script that is not there yet may be about to be built.
  const missing = scripts.find((path) => !DEPENDENCY.test(path) && kindOf(dirname(path)));
  return missing ? around(dirname(missing), languageOf(missing) ?? [], missing) : undefined;
}

const languageOf = (path: string): string[] | undefined =>
  LANGUAGES.find((extensions) => extensions.includes(extname(path)));

/** The folder whose code a script imports: its own, its Python package's, or the project's if it is a mere launcher. */
function packageFolderOf(script: string): string {
  let folder = dirname(script);
  while (kindOf(join(folder, '__init__.py')) && kindOf(join(folder, '..', '__init__.py')) && dirname(folder) !== folder)
    folder = dirname(folder);
  return ['bin', 'scripts'].includes(basename(folder)) && PROJECT_FILES.some((name) => kindOf(join(folder, '..', name)))
    ? dirname(folder)
    : folder;
}

function around(root: string, extensions: string[], entry?: string): Sources {
  return {
    roots: [root],
    depth: root === homedir() || root === dirname(root) ? 0 : DEPTH,
    entry,
    isSource: (file) => extensions.includes(extname(file)) && !basename(file).startsWith('.'),
    isSkippedFolder: (folder) => folder !== root && NOT_SOURCE.test(basename(folder)),
  };
}

function matching(globs: readonly string[]): Sources {
  const patterns = globs.map((glob) => {
    const { base, glob: rest } = picomatch.scan(glob.split(sep).join('/'));
    const root = resolve(base);
    return { root, matches: picomatch(rest || '**', { dot: true }) };
  });
  return {
    roots: patterns.map(({ root }) => root),
    depth: DEPTH * 2,
    isSource: (file) =>
      patterns.some(
        ({ root, matches }) =>
          file === root || (file.startsWith(root) && matches(relative(root, file).split(sep).join('/'))),
      ),
    isSkippedFolder: (folder) =>
      /^(?:node_modules|\.git|\.venv)$/.test(basename(folder)) && !patterns.some(({ root }) => root.startsWith(folder)),
  };
}
