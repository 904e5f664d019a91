import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { ask } from '../proxy/link.ts';
import { useQuery } from '../proxy/use-query.ts';
import { navigate, route } from '../state/route.ts';
import { useSession } from '../state/session.ts';
import { useStore } from '../state/store.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';

const SIGN_IN_FAILURE = /^(?:OAUTH_FAILED|AUTH_REQUIRED|HTTP_401)$/;

/** Stands above every tab while a sign-in waits for the user, or has kept the server from connecting. */
export function SignInBanner(): ReactElement | null {
  const { id: session, target, failure } = useSession();
  const prompt = useQuery('signIn/prompt', target.type === 'url' ? { session } : undefined);
  const stepsInView = useStore(route).tab === 'auth';
  const [attempt, error] = useAttempt();
  if (!prompt && (stepsInView || !SIGN_IN_FAILURE.test(failure?.code ?? ''))) return null;
  return (
    <section
      aria-label="Sign-in"
      className={`flex shrink-0 items-center gap-2 border-b px-3 py-2 text-sm ${prompt ? 'bg-selected' : 'bg-panel'}`}
    >
      <KeyRound size={14} className="shrink-0 text-accent" aria-hidden />
      <p aria-live="polite" className="wrap-anywhere min-w-0">
        {prompt ? (
          <>
            {prompt.stepUp ? 'The server wants more access. Allow it at ' : 'The server wants you to sign in at '}
            <span className="font-mono font-semibold">{new URL(prompt.url).host}</span>
            {prompt.scope && (
              <>
                , for <span className="font-mono">{prompt.scope}</span>
              </>
            )}
            .
          </>
        ) : (
          'You are not signed in.'
        )}
      </p>
      {prompt && (
        <>
          <Button look="primary" onClick={() => open(prompt.url, '_blank', 'noopener,noreferrer')}>
            Sign in
          </Button>
          <Button onClick={() => attempt(() => ask('signIn/decline', { session }))}>Not now</Button>
        </>
      )}
      <span className="flex-1 text-danger">{error}</span>
      {!stepsInView && (
        <Button look="quiet" onClick={() => navigate({ session, tab: 'auth' })}>
          Steps and settings
        </Button>
      )}
    </section>
  );
}
