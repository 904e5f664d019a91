import { resolve } from 'node:path';
import { UsageError } from '@mcp-inspector/target';
import { type Define, examples, repeated } from '../command.ts';
import { originsFrom } from '../origins.ts';
import { portFrom } from '../port.ts';
import { onSignal } from '../signals.ts';
import { print } from '../terminal/style.ts';

interface Options {
  listen?: number;
  record?: string;
  caFile?: string;
  allowOrigin?: string[];
}

export const define: Define = (command, serverWords) =>
  command
    .usage('[options] (-- COMMAND [ARG…] | URL --listen PORT)')
    .argument('[url...]')
    .option('--record <file>', 'also save the log there, without secrets')
    .option('--listen <port>', 'for a URL: the port that the host connects to', portFrom)
    .option('--ca-file <file>', 'for a URL: trust this certificate authority')
    .option('--allow-origin <origin>', 'for a URL: another origin under which the tap is reached', repeated)
    .addHelpText('after', examples('tap -- node server.js', 'tap http://localhost:8000/mcp --listen 8001'))
    .action(async (operands: string[], options: Options) => {
      const [url = ''] = operands;
      if (serverWords.length > 0 && operands.length === 0 && options.listen === undefined)
        return (await import('@mcp-inspector/tap/stdio')).tapStdio(serverWords, options);
      if (serverWords.length > 0 || operands.length !== 1 || !/^https?:\/\//i.test(url) || !URL.canParse(url))
        throw new UsageError('The tap takes "-- COMMAND [ARG…]", or an http(s) URL with --listen PORT.');
      await tapUrl(url, options);
    });

async function tapUrl(url: string, { listen: port, record, caFile, allowOrigin = [] }: Options): Promise<void> {
  if (port === undefined) throw new UsageError('The tap of a URL needs --listen PORT, where the host will connect.');
  const [{ tapHttp }, { Guard }] = await Promise.all([
    import('@mcp-inspector/tap/http'),
    import('@mcp-inspector/proxy/guard'),
  ]);
  const guard = new Guard('127.0.0.1', originsFrom(allowOrigin));
  const tap = await tapHttp(url, {
    port,
    record,
    caFile: caFile && resolve(caFile),
    refusal: (headers) => guard.checkPlace(headers),
  });
  onSignal(() => {
    tap.end();
    process.exit();
  });
  print(`The tap is listening on ${tap.url}`);
}
