import type { EditsApi } from '@mcp-inspector/api';
import { catalogChanges, type ItemChange } from '@mcp-inspector/changes';
import { LIST_KINDS, type Log } from '@mcp-inspector/log';
import type { Handlers } from '../feature.ts';
import { perSession } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

const latest = perSession((): { version?: string; changes: ItemChange[] } => ({ changes: [] }));

export const edits = (workspace: Workspace): Handlers<EditsApi> => ({
  queries: {
    'edits/state': ({ session }) => workspace.live(session).editLoop.state,
    'edits/changes': ({ session: id }) => {
      const session = workspace.session(id);
      const { current, beforeRestart } = session.log.catalog;
      const version = LIST_KINDS.flatMap((kind) => [beforeRestart[kind]?.seq, current[kind]?.seq]).join();
      const known = latest(session);
      if (known.version !== version) Object.assign(known, { version, changes: changesSinceRestart(session.log) });
      return known.changes;
    },
  },
  commands: {
    'edits/restartOnSave': ({ session, on }) => workspace.live(session).editLoop.setRestartsOnSave(on === true),
  },
});

function changesSinceRestart(log: Log): ItemChange[] {
  const { current, beforeRestart } = log.catalog;
  if (Object.keys(beforeRestart).length === 0) return [];
  return LIST_KINDS.flatMap((kind) => {
    const [before, after] = [beforeRestart[kind], current[kind]];
    if (!after || after === before || after.problem || before?.problem) return [];
    return catalogChanges(before ? log.items(kind, before) : [], log.items(kind, after));
  });
}
