import type { Machine } from './entry.ts';

/** `~/.config`, or `%APPDATA%` on Windows. */
export function configFolder({ platform, home, env }: Machine): string[] {
  if (platform === 'win32') return env.APPDATA ? [env.APPDATA] : [home, 'AppData', 'Roaming'];
  return env.XDG_CONFIG_HOME ? [env.XDG_CONFIG_HOME] : [home, '.config'];
}

/** Where desktop apps keep their data. */
export function appFolder(machine: Machine): string[] {
  return machine.platform === 'darwin' ? [machine.home, 'Library', 'Application Support'] : configFolder(machine);
}

export const vscodeUserFolder = (machine: Machine): string[] => [...appFolder(machine), 'Code', 'User'];

/** A program's folder of machine-wide settings. `MCP_INSPECTOR_SYSTEM_DIR` stands in for `/etc` on every platform. */
export function systemFolder(
  { platform, env }: Machine,
  names: { linux: string; mac: string; windows: string },
): string[] {
  if (env.MCP_INSPECTOR_SYSTEM_DIR) return [env.MCP_INSPECTOR_SYSTEM_DIR, names.linux];
  if (platform === 'win32') return [names.windows];
  return platform === 'darwin' ? ['/Library/Application Support', names.mac] : ['/etc', names.linux];
}

/** What the TypeScript SDK passes to a server unless it is told otherwise. */
export function sdkVariables(platform: string): string[] {
  const names =
    platform === 'win32'
      ? 'APPDATA HOMEDRIVE HOMEPATH LOCALAPPDATA PATH PROCESSOR_ARCHITECTURE SYSTEMDRIVE SYSTEMROOT TEMP USERNAME USERPROFILE PROGRAMFILES'
      : 'HOME LOGNAME PATH SHELL TERM USER';
  return names.split(' ');
}
