import { resolve } from 'node:path';
import type { SignInApi, SignInSettings } from '@mcp-inspector/api';
import { MASK, type OAuthSettings, type UrlTarget, UsageError } from '@mcp-inspector/target';
import type { Handlers } from '../feature.ts';
import { accountOf, CALLBACK_PATH, loadedAccount } from '../session/sign-in.ts';
import type { Workspace } from '../workspace.ts';

export const signIn = (workspace: Workspace): Handlers<SignInApi> => ({
  queries: {
    'signIn/prompt': ({ session }) => {
      const prompt = loadedAccount(workspace.session(session))?.prompt;
      return prompt && { url: prompt.url, scope: prompt.scope, stepUp: prompt.stepUp };
    },
    'signIn/state': ({ session: id }) => {
      const session = workspace.session(id);
      // A recording has made no request that would have loaded it.
      void accountOf(session, workspace);
      return loadedAccount(session)?.state();
    },
  },
  commands: {
    'signIn/decline': ({ session }) => loadedAccount(workspace.session(session))?.prompt?.decline(),
    'signIn/signOut': async ({ session }) => {
      const live = workspace.live(session);
      // The server's session is ended while there is still a token to do it with.
      await live.stop();
      await (await accountOf(workspace.session(session), workspace)).account.signOut();
      void live.restart();
    },
    'signIn/configure': async ({ session, settings }) => {
      const live = workspace.live(session);
      const { server } = live.connection;
      if (server.target.type !== 'url') throw new UsageError('Only a server with a URL has a sign-in.');
      live.connection.server = { ...server, target: await configured(server.target, settings) };
      void live.restart();
    },
  },
  routes: [
    {
      method: 'get',
      path: CALLBACK_PATH,
      handle: async (request, response) =>
        (await import('../session/page-account.ts')).callbacks.handle(request, response),
    },
  ],
});

async function configured(target: UrlTarget, typed: SignInSettings): Promise<UrlTarget> {
  const { privateKeyFrom } = await import('@mcp-inspector/oauth/private-key');
  const given = (name: keyof SignInSettings): string | undefined => typed[name].trim() || undefined;
  const [secret, key, caFile] = [given('clientSecret'), given('privateKey'), given('caFile')];
  const oauth: OAuthSettings = {
    grant: typed.grant === 'client_credentials' ? typed.grant : undefined,
    clientId: given('clientId'),
    clientSecret: secret === MASK ? target.oauth?.clientSecret : secret,
    privateKey: key === MASK ? target.oauth?.privateKey : key ? privateKeyFrom(key) : undefined,
    clientMetadataUrl: given('clientMetadataUrl'),
    scopes: given('scopes')?.split(/\s+/),
    callbackUrl: given('callbackUrl'),
  };
  return {
    ...target,
    caFile: caFile && resolve(caFile),
    oauth: Object.values(oauth).some(Boolean) ? oauth : undefined,
  };
}
