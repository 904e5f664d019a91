import { splitArguments } from './arguments.ts';
import { COMMANDS } from './commands/index.ts';
import { reportFailure } from './failure.ts';

async function main(argv: string[]): Promise<void> {
  // A host waits for this at each start of its server, and there are no options to parse.
  if (argv[0] === 'tap' && argv[1] === '--' && argv[2])
    return (await import('@mcp-inspector/tap/stdio')).tapStdio(argv.slice(2), {});
  const { name, own, serverWords } = splitArguments(argv, Object.keys(COMMANDS));
  if (name === undefined && own.includes('--cli')) return (await import('./compat/run.ts')).runCompat(argv);
  const { define } = await (name === undefined
    ? import('./commands/page.ts')
    : COMMANDS[name as keyof typeof COMMANDS].load());
  const { newCommand } = await import('./command.ts');
  await define(newCommand(name), serverWords).parseAsync(own, { from: 'user' });
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const argv = process.argv.slice(2);
// Node exits with 0 when nothing is left to wait for, which a script would take for success.
const reportStall = (): void =>
  reportFailure(new Error('This is a bug in mcp-inspector. The command stopped before it had a result.'), argv);
process.once('beforeExit', reportStall);
main(argv)
  .catch((error: unknown) => reportFailure(error, argv))
  .finally(() => process.off('beforeExit', reportStall));
