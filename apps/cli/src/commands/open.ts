import { showLog } from '@mcp-inspector/proxy/recordings';
import { type Define, examples } from '../command.ts';
import { openPage, type PageOptions, withPageOptions } from '../open-page.ts';

export const define: Define = (command) =>
  withPageOptions(command)
    .argument('<recording>')
    .addHelpText('after', examples('open session.jsonl'))
    .action((file: string, options: PageOptions) => openPage(options, (workspace) => showLog(workspace, file)));
