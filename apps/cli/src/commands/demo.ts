import { type Define, examples } from '../command.ts';
import { openPage, type PageOptions, withPageOptions } from '../open-page.ts';
import { version } from '../self.ts';

export const define: Define = (command) =>
  withPageOptions(command)
    .option('--serve', 'be the demo server itself, on stdio')
    .addHelpText('after', examples('demo', 'list -- mcp-inspector demo --serve'))
    .action(async (options: PageOptions & { serve?: boolean }) => {
      if (options.serve) (await import('@mcp-inspector/demo')).serveDemo(version);
      else await openPage(options, (workspace) => workspace.connect(workspace.demo));
    });
