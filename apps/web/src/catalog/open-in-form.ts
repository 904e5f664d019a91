import type { EntryDetail, SessionState } from '@mcp-inspector/api';
import { LIST_KINDS, LISTS } from '@mcp-inspector/log';
import { findItem, goToItem } from '../state/catalog.ts';
import { restoreIntoForm } from './item-call.ts';

/** Goes to the item that a run called, with that run's arguments in its form. */
export async function openInForm(session: SessionState, run: NonNullable<EntryDetail['run']>): Promise<void> {
  const kind = run.isTemplate ? 'templates' : (LIST_KINDS.find((each) => LISTS[each].run === run.method) ?? 'tools');
  const item = await findItem(session, kind, run.item);
  if (!item && kind !== 'resources') throw new Error(`The server doesn't list ${run.item}, so it has no form.`);
  goToItem(session.id, kind, run.item);
  if (item && kind !== 'resources') await restoreIntoForm(session.id, item, run.seq);
}
