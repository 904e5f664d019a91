import type { ConnectionOptions } from '@mcp-inspector/connection';
import type { Log } from '@mcp-inspector/log';
import type { Server } from '@mcp-inspector/target';
import type { OneShotOptions } from './one-shot.ts';

export interface SignIn {
  authorizer: ConnectionOptions['authorizer'];
  secrets(): string[];
}

export async function terminalSignIn(
  _server: Server,
  _log: Log,
  _options: OneShotOptions,
): Promise<SignIn | undefined> {
  return undefined;
}
