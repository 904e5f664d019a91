import { record } from '@mcp-inspector/log/file';
import { nearest, UsageError } from '@mcp-inspector/target';
import { isInstalled } from '@mcp-inspector/transports';
import { Option } from 'commander';
import { type Define, examples, repeated } from '../command.ts';
import { openPage, type PageOptions, withPageOptions } from '../open-page.ts';
import { version } from '../self.ts';
import {
  namesServer,
  refuseBareAddress,
  serverFrom,
  type TargetOptions,
  withTargetOptions,
} from '../target-options.ts';
import { warn } from '../terminal/style.ts';
import { COMMANDS } from './index.ts';

interface Options extends PageOptions, TargetOptions {
  record?: string;
  watch?: boolean;
  watchGlob?: string[];
}

const commandList = (): string =>
  Object.entries(COMMANDS)
    .map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
    .join('\n');

export const define: Define = (command, serverWords) =>
  withTargetOptions(withPageOptions(command))
    .usage('[options] [COMMAND [ARG…] | URL]')
    .version(version)
    .argument('[url]')
    .option('--watch', 'restart the server when a source file is saved')
    .option('--watch-glob <glob>', 'the same, for these files', repeated)
    .option('--record <file>', 'save the log, without secrets')
    .addOption(new Option('--web').hideHelp())
    .addHelpText(
      'after',
      `\nCommands, each with its own --help:\n${commandList()}\n\nTheir TARGET is "-- COMMAND [ARG…]", a URL, or --server NAME.`,
    )
    .addHelpText(
      'after',
      examples('node server.js', '--watch -e API_KEY uv run server.py', 'http://localhost:8000/mcp', '--server notes'),
    )
    .action(async (url: string | undefined, options: Options) => {
      const words = url ? [url] : serverWords;
      refuseMisspeltCommand(words);
      refuseBareAddress(words[0]);
      const isNamed = namesServer(options, words) || (await holdsOneServer(options.config));
      const server = isNamed ? await serverFrom(options, words) : undefined;
      if (!server && options.record) throw new UsageError('--record needs a server. In the page, use Save log.');
      if (server?.target.type === 'url' && (options.watch || options.watchGlob))
        warn(
          'A server at a URL is not watched, since only you can restart it. The page reconnects when it comes back.',
        );
      await openPage(options, (workspace) => {
        const session =
          server &&
          workspace.connect(server, {
            restartsOnSave: options.watchGlob ? true : options.watch,
            globs: options.watchGlob,
          });
        if (session && options.record) session.onClose(record(session.log, options.record, () => session.secrets()));
      });
    });

/** Throws if the file is missing. Any other trouble with it is shown on the start screen. */
async function holdsOneServer(configFile: string | undefined): Promise<boolean> {
  if (!configFile) return false;
  const { listConfigs } = await import('@mcp-inspector/hosts');
  const [only, ...others] = (await listConfigs({ configFile })).flatMap(({ entries }) => entries);
  return only?.definition !== undefined && others.length === 0 && !only.definition.inputs?.length;
}

function refuseMisspeltCommand([first, ...rest]: readonly string[]): void {
  const looksLikeOurs =
    first !== undefined &&
    /^[a-z]+$/.test(first) &&
    (rest.length === 0 || rest.includes('--') || rest.includes('--server') || /^https?:/.test(rest.at(-1) ?? ''));
  const meant = looksLikeOurs && !isInstalled(first, process.env.PATH ?? '') && nearest(first, Object.keys(COMMANDS));
  if (meant && meant !== first)
    throw new UsageError(`There is no command or program "${first}". Did you mean ${meant}?`);
}
