import type { SessionsApi } from '@mcp-inspector/api';
import type { Remedy } from '@mcp-inspector/postmortem';
import { type Server, UsageError } from '@mcp-inspector/target';
import type { Handlers } from '../feature.ts';
import { postMortemOf, stateOf, summaryOf } from '../session/state.ts';
import type { Workspace } from '../workspace.ts';

export const sessions = (workspace: Workspace): Handlers<SessionsApi> => ({
  queries: {
    'sessions/list': () => [...workspace.sessions.values()].map(summaryOf),
    'session/state': ({ session }) => stateOf(workspace.session(session)),
    'session/postMortem': ({ session, seq }) => postMortemOf(workspace.session(session), seq),
  },
  commands: {
    'sessions/connect': ({ server }) => workspace.connect(server).id,
    'sessions/connectDemo': () => workspace.connect(workspace.demo).id,
    'session/close': ({ session }) => workspace.closeSession(session),
    'session/restart': ({ session }) => workspace.live(session).editLoop.restart(),
    'session/stop': ({ session }) => workspace.live(session).stop(),
    'session/ping': async ({ session }) => {
      const client = await workspace.live(session).client();
      const { status, seq, cause } = await client.request(client.isModern ? 'server/discover' : 'ping');
      if (status !== 'ok')
        throw new UsageError(cause?.message ?? 'The server did not answer it. The log has what it said.');
      return client.log.index.durationOf(client.log.index.rowOf(seq)) ?? 0;
    },
    'session/configure': ({ session, settings }) => workspace.live(session).configure(settings),
    'session/remedy': async ({ session, remedy }) => {
      const { server } = workspace.live(session).connection;
      // A process that listens on HTTP must go on running for its URL to work.
      const servesTheUrl = remedy.type === 'connect-url' && server.target.type === 'command';
      if (servesTheUrl) await workspace.live(session).keepRunning();
      const remedied = workspace.connect(withRemedy(server, remedy));
      if (remedied.id !== session && !servesTheUrl) void workspace.closeSession(session);
      return remedied.id;
    },
    'drafts/read': ({ session }) => Object.fromEntries(workspace.session(session).preferences.drafts),
    'drafts/write': ({ session, key, draft }) => workspace.session(session).preferences.setDraft(String(key), draft),
  },
});

function withRemedy(server: Server, remedy: Remedy): Server {
  const { target } = server;
  if (remedy.type === 'unpin-protocol') return { ...server, settings: { ...server.settings, protocol: undefined } };
  if (remedy.type === 'connect-url')
    return { ...server, target: { ...(target.type === 'url' && target), type: 'url', url: remedy.url } };
  if (target.type !== 'command') throw new UsageError('This fix is for a server that is started by a command.');
  if (remedy.type === 'replace-command') return { ...server, target: { ...target, command: remedy.command } };
  return { ...server, target: { ...target, env: { ...target.env, [remedy.name]: process.env[remedy.name] ?? '' } } };
}
