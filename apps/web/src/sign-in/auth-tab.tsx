import type { LoginSummary } from '@mcp-inspector/api';
import { JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { canSend, useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Facts, Heading, Scroll } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { Split } from '../ui/split.tsx';
import { SignInSettingsForm } from './settings.tsx';
import { Steps } from './steps.tsx';

/** The latest sign-in step by step, beside the login that it gave and the settings for the next. */
export default function AuthTab(): ReactElement | null {
  const session = useSession();
  const state = useQuery('signIn/state', { session: session.id });
  if (!state) return null;
  const side = (
    <Scroll className="divide-y">
      {state.problem && <Notice tone="error">{state.problem}</Notice>}
      {state.login && <Login login={state.login} />}
      <SignInSettingsForm defaultCallbackUrl={state.defaultCallbackUrl} />
    </Scroll>
  );
  return (
    <Split
      name="steps and login"
      direction="row"
      initial={58}
      first={<Steps steps={state.steps} hasLogin={state.login !== undefined} />}
      second={canSend(session) && side}
    />
  );
}

function Login({ login }: { login: LoginSummary }): ReactElement {
  const { id: session } = useSession();
  const [attempt, error] = useAttempt();
  const claims = useMemo(() => (login.claims ? JsonNode.parse(login.claims).children : []), [login.claims]);
  return (
    <section aria-label="Login" className="space-y-2 p-3">
      <div className="flex items-center justify-between">
        <Heading>Signed in</Heading>
        <Button onClick={() => attempt(() => ask('signIn/signOut', { session }))}>Sign out</Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <Facts
        mono
        facts={[
          ['Issuer', login.issuer],
          ['Resource', login.resource],
          ['Client', login.clientId],
          ['Scopes asked for', login.scope],
          ['Expires', login.expiresAt ? new Date(login.expiresAt).toLocaleString() : 'not stated'],
          ['Then', login.isRenewable ? 'renewed by itself' : 'another sign-in'],
        ]}
      />
      {claims.length > 0 && (
        <>
          <Heading>Token claims, unverified</Heading>
          <Facts mono facts={claims.map((claim) => [String(claim.key), claim.string() ?? claim.text])} />
        </>
      )}
    </section>
  );
}
