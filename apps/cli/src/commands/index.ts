import type { Define } from '../command.ts';

/** Each command loads only when it is the one that runs. */
export const COMMANDS = {
  demo: { summary: 'Open the page on the built-in demo server.', load: () => import('./demo.ts') },
  list: { summary: "List a server's tools, resources, templates and prompts.", load: () => import('./list.ts') },
  call: { summary: 'Call a tool.', load: () => import('./call.ts') },
  read: { summary: 'Read a resource.', load: () => import('./read.ts') },
  prompt: { summary: 'Get a prompt.', load: () => import('./prompt.ts') },
  check: { summary: 'Find what is wrong with a server, or in a recording.', load: () => import('./check.ts') },
  test: { summary: 'Run a suite of saved calls, or write one from a recording.', load: () => import('./test.ts') },
  diff: { summary: "Compare two recordings' lists, and fail on a breaking change.", load: () => import('./diff.ts') },
  ask: { summary: 'Have a model answer a question with the server.', load: () => import('./ask.ts') },
  servers: {
    summary: "List the servers that are saved, or in hosts' config files.",
    load: () => import('./servers.ts'),
  },
  export: { summary: "Print a server's entry as a host wants it.", load: () => import('./export.ts') },
  tap: { summary: 'Stand between a host and a server, and record what passes.', load: () => import('./tap.ts') },
  open: { summary: 'Open the page on a recording.', load: () => import('./open.ts') },
} satisfies Record<string, { summary: string; load(): Promise<{ define: Define }> }>;
