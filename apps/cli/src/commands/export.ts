import { type Entry, findEntry } from '@mcp-inspector/hosts';
import { EXPORT_HOSTS, type Export, exportServer } from '@mcp-inspector/hosts/export';
import { type Server, UsageError } from '@mcp-inspector/target';
import { type Define, examples } from '../command.ts';
import { portFrom } from '../port.ts';
import { SELF } from '../self.ts';
import { serverFrom, type TargetOptions, takeUrl, withTargetOptions } from '../target-options.ts';
import { harmless, paint, print, printError } from '../terminal/style.ts';

interface Options extends TargetOptions {
  to: string;
  name?: string;
  tap?: boolean;
  listen?: number;
  json?: boolean;
}

export const define: Define = (command, serverWords) =>
  withTargetOptions(command)
    .usage('--to HOST [options] TARGET')
    .argument('[operands...]')
    .requiredOption('--to <host>', EXPORT_HOSTS.map(({ id }) => id).join(', '))
    .option('--name <name>', "the entry's name")
    .option('--tap', 'put the tap between the host and the server')
    .option('--listen <port>', "the tap's port, for a URL (default: 6280)", portFrom)
    .option('--json', 'print the snippet and all else as one JSON object')
    .addHelpText(
      'after',
      examples(
        'export --to claude-desktop -e API_KEY -- uv run server.py',
        'export --to codex --server notes',
        'export --to cursor --tap -- node server.js',
      ),
    )
    .action(async (operands: string[], { to, name, tap, listen, json, ...options }: Options) => {
      const url = takeUrl(operands, options, serverWords);
      if (operands.length > 0) throw new UsageError('Put "--" before the server\'s command.');
      const from = await subject(options, url ? [url] : serverWords);
      const exported = await exportServer(from, { to, name, tap: tap ? { command: SELF, port: listen } : undefined });
      if (json) return print(harmless(JSON.stringify(exported, null, 2)));
      // The snippet alone is on stdout, so that it can be piped.
      print(harmless(exported.snippet));
      printError(`\n${formatNotes(exported)}`);
    });

/** An entry keeps its references, unless options change it: then it is exported as it would run. */
function subject(options: TargetOptions, words: readonly string[]): Promise<Entry | Server> {
  const { server: name, config: configFile, catalog: catalogFile, ...changes } = options;
  const isEntry = (name ?? configFile ?? catalogFile) !== undefined && words.length + Object.keys(changes).length === 0;
  return isEntry ? findEntry({ name, configFile, catalogFile }) : serverFrom(options, words);
}

function formatNotes({ destination, command, link, steps, losses }: Export): string {
  const { bold } = paint(process.stderr);
  const sections: [string, (string | undefined)[]][] = [
    ['Put it in', [destination]],
    ['Or run', [command]],
    ['Or open', [link]],
    ['Then', steps],
    ['Not carried over', losses],
  ];
  return sections
    .filter(([, lines]) => lines[0] !== undefined)
    .map(([heading, lines]) => [bold(heading), ...lines.map((line = '') => `  ${harmless(line)}`)].join('\n'))
    .join('\n');
}
