import { useCallback, useSyncExternalStore } from 'react';
import { ask, linkState } from '../proxy/link.ts';
import { useSession } from './session.ts';
import { Store, useStore } from './store.ts';
import { useAsync } from './use-async.ts';

/** A draft that holds a file takes too long to send with every key. It waits for a pause, or for the page to close. */
const LARGE_DRAFT = 200_000;
const TYPING_PAUSE_MS = 500;

interface Edit {
  session: string;
  key: string;
  draft: unknown;
}

const UNCONFIRMED_KEY = 'unconfirmed drafts';

const drafts = new Map<string, Map<string, unknown>>();
/** Counts edits, which is all that a listener needs to know. */
const edits = new Store(0);
/** Edits that the proxy has not confirmed, to send again when it is back. */
const unconfirmed = new Map<string, Edit>(JSON.parse(sessionStorage.getItem(UNCONFIRMED_KEY) ?? '[]'));
sessionStorage.removeItem(UNCONFIRMED_KEY);

/** What the user has typed is kept by the proxy, so it outlives this page, its port and its origin. */
export function readDraft<Draft>(session: string, key: string): Draft | undefined {
  return drafts.get(session)?.get(key) as Draft | undefined;
}

export function writeDraft(session: string, key: string, draft: unknown): void {
  drafts.set(session, (drafts.get(session) ?? new Map()).set(key, draft));
  edits.set(edits.get() + 1);
  const [name, edit] = [`${session} ${key}`, { session, key, draft }];
  unconfirmed.set(name, edit);
  if (roughLength(draft) < LARGE_DRAFT) send(name, edit);
  else setTimeout(() => unconfirmed.get(name) === edit && send(name, edit), TYPING_PAUSE_MS);
}

function send(name: string, edit: Edit): void {
  ask('drafts/write', edit).then(
    () => unconfirmed.get(name) === edit && unconfirmed.delete(name),
    () => {},
  );
}

// A reload may overtake an edit that is still on its way.
addEventListener('pagehide', () => sessionStorage.setItem(UNCONFIRMED_KEY, JSON.stringify([...unconfirmed])));
addEventListener('beforeunload', () => {
  for (const [name, edit] of unconfirmed) send(name, edit);
});

function roughLength(value: unknown): number {
  if (typeof value === 'string') return value.length;
  return Object.values(value ?? {}).reduce((sum: number, member) => sum + roughLength(member), 10);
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
