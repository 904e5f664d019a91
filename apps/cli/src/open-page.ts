import { startProxy, Workspace } from '@mcp-inspector/proxy';
import { type Command, Option } from 'commander';
import { repeated } from './command.ts';
import { reportFailure } from './failure.ts';
import { originsFrom } from './origins.ts';
import { portFrom } from './port.ts';
import { PAGE_FOLDER, SELF, version } from './self.ts';
import { onSignal } from './signals.ts';
import { harmless, print, printError } from './terminal/style.ts';

const PRUNE_DELAY_MS = 3000;

export interface PageOptions {
  port?: number;
  host?: string;
  open: boolean;
  allowOrigin?: string[];
  config?: string;
  catalog?: string;
  model?: string;
}

export function withPageOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--port <port>', "the page's port (default: 6274, or the next free one)")
        .env('CLIENT_PORT')
        .argParser(portFrom),
    )
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--allow-origin <origin>', 'another origin under which the page is reached', repeated)
    .option('--model <provider/name>', 'the model for the Chat tab')
    .option('--no-open', "don't open a browser");
}

/** Serves the page until a signal comes. `fill` opens the first session, before anything else takes time. */
export async function openPage(options: PageOptions, fill: (workspace: Workspace) => unknown): Promise<void> {
  const allowedOrigins = originsFrom([
    ...(options.allowOrigin ?? []),
    ...(process.env.ALLOWED_ORIGINS?.split(',') ?? []),
  ]);

  const { config: configFile, catalog: catalogFile, model } = options;
  if (model !== undefined) (await import('@mcp-inspector/chat')).splitModelName(model);
  const workspace = new Workspace({ version, self: SELF, configFile, catalogFile, model });
  onSignal(
    () =>
      void workspace
        .close()
        .catch((error) => reportFailure(error, []))
        .finally(() => process.exit()),
  );
  // A slip of ours must not cost the user their servers, their place and their logins.
  process.on('unhandledRejection', (error) =>
    printError(`This is a bug in mcp-inspector. ${harmless((error as Error)?.stack ?? String(error))}`),
  );
  let url: string;
  try {
    await fill(workspace);
    const token = process.env.MCP_INSPECTOR_API_TOKEN || undefined;
    url = await startProxy(workspace, {
      pageFolder: PAGE_FOLDER,
      host: options.host,
      port: options.port,
      token,
      allowedOrigins,
    });
  } catch (error) {
    await workspace.close();
    throw error;
  }
  print(`mcp-inspector is running at ${url}`);
  setTimeout(async () => (await import('@mcp-inspector/log/file')).pruneLogs(), PRUNE_DELAY_MS);
  if (options.open && process.env.MCP_AUTO_OPEN_ENABLED !== 'false') {
    await (await import('./browser.ts'))
      .openBrowser(url)
      .catch(() => printError('No browser could be opened. Open the URL yourself.'));
  }
}
