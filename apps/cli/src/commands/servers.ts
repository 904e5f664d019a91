import {
  type ListedConfig,
  type ListedServer,
  listConfig,
  listConfigs,
  type Problem,
  savedFile,
  thisMachine,
} from '@mcp-inspector/hosts';
import { UsageError } from '@mcp-inspector/target';
import { type Define, examples } from '../command.ts';
import { harmless, oneLine, paint, print } from '../terminal/style.ts';

interface Options {
  config?: string;
  catalog?: string;
  asHost?: boolean;
  json?: boolean;
}

const WIDEST_NAME = 32;

export const define: Define = (command) =>
  command
    .option('--config <file>', "list only this file's servers")
    .option('--catalog <file>', 'the file of saved servers, if not the usual one')
    .option('--as-host', "say how each host's way of launching differs from ours")
    .option('--json', 'print the list as JSON')
    .addHelpText('after', examples('servers', 'servers --as-host', 'servers --config ~/Downloads/mcp.json --json'))
    .action(async ({ config: configFile, catalog: catalogFile, asHost, json }: Options) => {
      const found = await listConfigs({ configFile, catalogFile });
      const [unreadable] = configFile ? found.flatMap(({ problems }) => problems) : [];
      if (unreadable) throw new UsageError(unreadable.message);
      const configs = found.map((config) => listConfig(config, savedFile(catalogFile), thisMachine()));
      if (json) return print(harmless(JSON.stringify(configs, null, 2)));
      if (configs.length > 0) return print(configs.map((config) => formatConfig(config, asHost)).join('\n\n'));
      print(
        configFile
          ? `${oneLine(configFile)} has no servers.`
          : "No server is saved, and none is in a host's config for this folder.",
      );
    });

function formatConfig({ title, scope, place, servers, problems }: ListedConfig, asHost: boolean | undefined): string {
  const { bold, dim } = paint(process.stdout);
  const width = Math.min(
    WIDEST_NAME,
    servers.reduce((widest, { name }) => Math.max(widest, oneLine(name).length), 0),
  );
  return [
    `${bold(title)} ${dim([scope, oneLine(place)].filter(Boolean).join(' · '))}`,
    ...problems.map((problem) => `  ${formatProblem(problem, true)}`),
    ...servers.flatMap((server) => formatServer(server, width, asHost)),
  ].join('\n');
}

function formatServer(server: ListedServer, width: number, asHost: boolean | undefined): string[] {
  const { cyan, dim } = paint(process.stdout);
  const { name, runs, headersHelper, disabled, shadowed, problems, differences } = server;
  const marks = [disabled && 'disabled', shadowed && 'shadowed'].filter(Boolean).join(', ');
  const details = [
    ...(headersHelper ? [dim(`headers from ${oneLine(headersHelper)}`)] : []),
    ...problems.map((problem) => formatProblem(problem, runs === undefined)),
    ...(asHost ? differences.map((difference) => dim(oneLine(difference))) : []),
  ];
  const line = `  ${cyan(oneLine(name).padEnd(width))}  ${oneLine(runs ?? '')}${marks && dim(`  (${marks})`)}`;
  return [line.trimEnd(), ...details.map((detail) => `    ${detail}`)];
}

function formatProblem({ message, fix }: Problem, isFailure: boolean): string {
  const { red, yellow, dim } = paint(process.stdout);
  return `${isFailure ? red('error') : yellow('warning')} ${oneLine(message)} ${dim(oneLine(fix))}`;
}
