import type { Machine } from './entry.ts';
import type { Host } from './host.ts';
import type { Field } from './launch.ts';
import type { Reference } from './template.ts';

/** An empty variable counts as set, so its default is not used: hosts differ from a shell in that. */
export function variableValue({ name, fallback }: Reference, { env }: Machine): string | undefined {
  const value = env[name];
  return typeof value === 'string' ? value : fallback;
}

export function isBlanked({ kind, name }: Reference, { group }: Field, host: Host): boolean {
  return kind === 'variable' && (group === 'url' || group === 'headers') && (host.blanks?.includes(name) ?? false);
}

export function editorValue({ name }: Reference, project: string, { home, platform }: Machine): string {
  const separator = platform === 'win32' ? '\\' : '/';
  if (name === 'workspaceFolder') return project;
  if (name === 'workspaceFolderBasename') return project.slice(project.lastIndexOf(separator) + 1);
  return name === 'userHome' ? home : separator;
}
