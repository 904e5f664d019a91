import type { Authorizer, HttpClient } from '@mcp-inspector/transports';
import type { Workspace } from '../workspace.ts';
import type { PageAccount } from './page-account.ts';
import { perSession, type Session } from './session.ts';

export const CALLBACK_PATH = '/oauth/callback';

const slots = perSession((): { loading?: Promise<PageAccount>; account?: PageAccount } => ({}));

/** A session's account, if anything has needed it yet. */
export const loadedAccount = (session: Session): PageAccount | undefined => slots(session).account;

/** Nothing of OAuth is loaded before the first HTTP request, so a stdio session pays nothing for it. */
export function accountOf(session: Session, workspace: Workspace): Promise<PageAccount> {
  const slot = slots(session);
  slot.loading ??= import('./page-account.ts').then(({ PageAccount }) => {
    slot.account = new PageAccount(session, () => `http://localhost:${workspace.port}${CALLBACK_PATH}`);
    session.changed();
    return slot.account;
  });
  return slot.loading;
}

export const pageAuthorizer =
  (session: Session, workspace: Workspace) =>
  (http: HttpClient): Authorizer => {
    const authorizer = accountOf(session, workspace).then(({ account }) => account.authorizer(http));
    return {
      header: async () => (await authorizer).header(),
      recover: async (refusal) => (await authorizer).recover(refusal),
    };
  };
