import { randomUUID } from 'node:crypto';
import { type RecordingsApi, UPLOAD_PATH } from '@mcp-inspector/api';
import { storedLogs } from '@mcp-inspector/log/file';
import { UsageError } from '@mcp-inspector/target';
import type { Handlers } from '../feature.ts';
import { loggedTarget } from '../recordings/logged-target.ts';
import { idOfLog, showLog } from '../recordings/show-log.ts';
import { summariesOf } from '../recordings/summary.ts';
import { TapList } from '../recordings/tap-list.ts';
import { receiveRecording, sendRecording } from '../recordings/transfer.ts';
import type { Workspace } from '../workspace.ts';

const TICKET_LIFE_MS = 60_000;

export function recordings(workspace: Workspace): Handlers<RecordingsApi> {
  let tapList: TapList | undefined;
  /** The session that each ticket is good for. */
  const tickets = new Map<string, string>();
  return {
    queries: {
      'taps/list': () => {
        tapList ??= new TapList(workspace.changed);
        return tapList.taps;
      },
      'recordings/target': ({ session }) => loggedTarget(workspace.session(session).log),
    },
    commands: {
      'recordings/recent': async () => {
        const open = new Set([...workspace.sessions.values()].map(({ log }) => log.store.path));
        return summariesOf((await storedLogs('inspector')).filter(({ path }) => !open.has(path)));
      },
      'recordings/open': async ({ id }) => {
        const stored = (await storedLogs('tap', 'inspector')).find(({ path }) => idOfLog(path) === id);
        if (!stored) throw new UsageError('This log is no longer in the state folder.');
        await showLog(workspace, stored.path);
      },
      'recordings/save': ({ session }) => {
        const ticket = randomUUID();
        tickets.set(ticket, workspace.session(session).id);
        setTimeout(() => tickets.delete(ticket), TICKET_LIFE_MS).unref();
        return `recordings/${ticket}`;
      },
    },
    routes: [
      {
        method: 'post',
        path: `/${UPLOAD_PATH}`,
        handle: (request, response) => receiveRecording(workspace, request, response),
      },
      {
        method: 'get',
        path: '/recordings/:ticket',
        handle: (request, response, next) => {
          const ticket = String(request.params.ticket);
          const session = workspace.sessions.get(tickets.get(ticket) ?? '');
          tickets.delete(ticket);
          return session ? sendRecording(workspace, session, response) : next();
        },
      },
    ],
  };
}
