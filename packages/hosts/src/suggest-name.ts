import type { Target } from '@mcp-inspector/target';

const SAYS_NOTHING = /^(?:index|main|server|app|cli|run|start|dist|build|src|bin|mcp|www|api|localhost|\d+|)$/i;

/** A name that suits every host, from the script, the package or the URL. */
export function suggestName(target: Target): string {
  const words =
    target.type === 'url'
      ? (/\/\/(?:[^/@]*@)?([^/:]+)/.exec(target.url)?.[1]?.split('.').slice(0, -1) ?? [])
      : pathWords(target.command, target.args);
  const word = words.findLast((candidate) => !SAYS_NOTHING.test(candidate));
  return word?.replace(/[^A-Za-z\d]+/g, '-').replace(/^-|-$/g, '') || 'server';
}

function pathWords(command: string, args: string[]): string[] {
  const operands = args.filter((arg) => !arg.startsWith('-') && !SAYS_NOTHING.test(arg));
  const isRunner =
    /(?:^|[\\/])(?:node|npx|bunx?|deno|tsx|uvx?|python[\d.]*|pnpm|go|java|dotnet|docker)(?:\.\w+)?$/.test(command);
  const subject =
    operands.find((arg) => /\.(?:[cm]?[jt]s|py|jar|dll)$/.test(arg)) ?? (isRunner ? operands[0] : undefined) ?? command;
  return subject.replace(/(?<=.)@[^/\\]*$|\.\w+$/, '').split(/[\\/]/);
}
