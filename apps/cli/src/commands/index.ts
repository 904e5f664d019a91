import type { Define } from '../command.ts';

/** Each command loads only when it is the one that runs. */
export const COMMANDS = {
  demo: { summary: 'Open the page on the built-in demo server.', load: () => import('./demo.ts') },
  list: { summary: "List a server's tools, resources, templates and prompts.", load: () => import('./list.ts') },
  call: { summary: 'Call a tool.', load: () => import('./call.ts') },
  read: { summary: 'Read a resource.', load: () => import('./read.ts') },
  prompt: { summary: 'Get a prompt.', load: () => import('./prompt.ts') },
  check: { summary: 'Find what is wrong with a server, or in a recording.', load: () => import('./check.ts') },
  servers: {
    summary: "List the servers that are saved, or in hosts' config files.",
    load: () => import('./servers.ts'),
  },
  export: { summary: "Print a server's entry as a host wants it.", load: () => import('./export.ts') },
} satisfies Record<string, { summary: string; load(): Promise<{ define: Define }> }>;
