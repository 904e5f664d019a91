import { Command } from 'commander';
import { COMMANDS } from './commands/index.ts';
import { CommandFailure, Finished } from './failure.ts';

/** What each file in `commands` exports: it adds its options and its action to the command. */
export type Define = (command: Command, serverWords: string[]) => Command;

export function newCommand(name: string | undefined): Command {
  const summary =
    name === undefined
      ? 'A debugger for Model Context Protocol servers.'
      : COMMANDS[name as keyof typeof COMMANDS].summary;
  return new Command(['mcp-inspector', name].join(' ').trim())
    .description(summary)
    .configureOutput({ outputError: () => {} })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode === 0) throw new Finished();
      throw new CommandFailure(
        'usage',
        `${message.replace(/^error: (.)/, (_, first) => first.toUpperCase())}\nSee mcp-inspector ${name ?? ''} --help`.replace(
          '  --',
          ' --',
        ),
      );
    });
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  mcp-inspector ${line}`).join('\n')}`;

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
