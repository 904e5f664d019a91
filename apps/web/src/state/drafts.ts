import { useCallback, useSyncExternalStore } from 'react';
import { ask, linkState } from '../proxy/link.ts';
import { useSession } from './session.ts';
import { Store, useStore } from './store.ts';
import { useAsync } from './use-async.ts';

const drafts = new Map<string, Map<string, unknown>>();
/** Counts edits, which is all that a listener needs to know. */
const edits = new Store(0);
/** Edits that the proxy has not confirmed, to send again when it is back. */
const unconfirmed = new Map<string, { session: string; key: string; draft: unknown }>();

/** What the user has typed is kept by the proxy, so it outlives this page, its port and its origin. */
export function readDraft<Draft>(session: string, key: string): Draft | undefined {
  return drafts.get(session)?.get(key) as Draft | undefined;
}

export function writeDraft(session: string, key: string, draft: unknown): void {
  drafts.set(session, (drafts.get(session) ?? new Map()).set(key, draft));
  edits.set(edits.get() + 1);
  const [name, edit] = [`${session} ${key}`, { session, key, draft }];
  unconfirmed.set(name, edit);
  ask('drafts/write', edit).then(
    () => unconfirmed.get(name) === edit && unconfirmed.delete(name),
    () => {},
  );
}

/** Whether the session's drafts are in. Nothing may show a form before that. */
export function useDraftsLoaded(session: string): boolean {
  const isOpen = useStore(linkState).phase === 'open';
  useAsync(async () => {
    if (!isOpen) return;
    drafts.set(session, new Map(Object.entries(await ask('drafts/read', { session }))));
    for (const edit of [...unconfirmed.values()])
      if (edit.session === session) writeDraft(session, edit.key, edit.draft);
  }, [session, isOpen]);
  return drafts.has(session);
}

export function useDraft<Draft>(key: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const { id } = useSession();
  const draft = useSyncExternalStore(edits.subscribe, () => readDraft<Draft>(id, key));
  return [draft, useCallback((next) => writeDraft(id, key, next), [id, key])];
}
