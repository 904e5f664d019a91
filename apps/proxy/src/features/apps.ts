import type { AppsApi } from '@mcp-inspector/api';
import { asObject } from '@mcp-inspector/json';
import type { AppHost } from '../apps/host.ts';
import type { Handlers } from '../feature.ts';
import { perSession } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

export function apps(workspace: Workspace): Handlers<AppsApi> {
  const hosts = perSession(async (session): Promise<AppHost> => {
    const live = workspace.live(session.id);
    const host = new (await import('../apps/host.ts')).AppHost(live);
    session.onClose(() => host.close());
    return host;
  });
  const hostOf = (session: string): Promise<AppHost> => hosts(workspace.session(session));
  return {
    queries: {},
    commands: {
      'apps/open': async ({ session, run }) => ({
        ...(await (await hostOf(session)).open(run)),
        hostVersion: workspace.options.version,
      }),
      'apps/request': async ({ session, run, ticket, method, params }) =>
        (await hostOf(session)).request(run, ticket, method, asObject(params)),
      'apps/cancel': async ({ session, ticket }) => (await hostOf(session)).cancel(ticket),
      'apps/log': ({ session, run, entry }) =>
        void workspace.live(session).connection.log.append({ ...entry, app: run }),
    },
  };
}
