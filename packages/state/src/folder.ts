import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** A path inside the state folder, which `MCP_INSPECTOR_HOME` moves. */
export function statePath(...parts: string[]): string {
  return join(resolve(process.env.MCP_INSPECTOR_HOME || envPaths('mcp-inspector', { suffix: '' }).data), ...parts);
}
