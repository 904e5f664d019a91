import { isDeepStrictEqual } from 'node:util';
import type { ServersApi } from '@mcp-inspector/api';
import type { Handlers } from '../feature.ts';
import type { ServerShelf } from '../server-shelf.ts';
import type { Session } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

/** The first screen is drawn by then. */
const REMEMBER_DELAY_MS = 1000;

export function servers(workspace: Workspace): Handlers<ServersApi> {
  let keptForm: unknown;
  let loading: Promise<ServerShelf> | undefined;
  const shelf = (): Promise<ServerShelf> => {
    loading ??= import('../server-shelf.ts').then(({ ServerShelf }) => new ServerShelf(workspace));
    return loading;
  };
  for (const session of workspace.sessions.values()) setTimeout(remember, REMEMBER_DELAY_MS, session).unref();

  /** A server from a config file is listed there, and the demo has its own button. */
  async function remember({ id, live }: Session): Promise<void> {
    const server = live?.connection.server;
    if (!server || server.origin || isDeepStrictEqual(server.target, workspace.demo.target)) return;
    const { rememberServer } = await import('@mcp-inspector/hosts/recent');
    // If the file is damaged, the list says so.
    await rememberServer(id, server).catch(() => {});
  }

  return {
    queries: {
      'servers/origin': ({ session }) => {
        const { live, log } = workspace.session(session);
        return (live?.connection.server ?? log.header).origin;
      },
    },
    commands: {
      'servers/list': async () => (await shelf()).list(),
      'servers/connect': async (params) => {
        const outcome = await (await shelf()).connect(params);
        if ('session' in outcome) void remember(workspace.session(outcome.session));
        return outcome;
      },
      'servers/readPasted': async ({ text }) => (await shelf()).readPasted(text),
      'servers/draft': async ({ id }) => (await shelf()).draft(id),
      'servers/keepForm': ({ form }) => {
        keptForm = form;
      },
      'servers/keptForm': () => keptForm,
      'servers/save': async ({ draft, replacing }) => (await shelf()).save(draft, replacing),
      'servers/saveSession': async ({ session, name }) => (await shelf()).saveSession(session, name),
      'servers/remove': async ({ name }) => (await shelf()).remove(name),
      'servers/exportHosts': async () => (await shelf()).exportHosts(),
      'servers/export': async (params) => (await shelf()).export(params),
    },
  };
}
