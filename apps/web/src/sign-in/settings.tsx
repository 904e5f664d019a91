import type { SignInSettings } from '@mcp-inspector/api';
import type { UrlTarget } from '@mcp-inspector/target';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { Setting } from '../server/settings.tsx';
import { useDraft } from '../state/drafts.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button } from '../ui/button.tsx';
import { Heading } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';

type Name = keyof SignInSettings;

const settingsOf = ({ oauth = {}, caFile = '' }: UrlTarget): SignInSettings => ({
  grant: oauth.grant === 'client_credentials' ? oauth.grant : '',
  clientId: oauth.clientId ?? '',
  clientSecret: oauth.clientSecret ?? '',
  privateKey: oauth.privateKey?.pem ?? '',
  clientMetadataUrl: oauth.clientMetadataUrl ?? '',
  scopes: oauth.scopes?.join(' ') ?? '',
  callbackUrl: oauth.callbackUrl ?? '',
  caFile,
});

export function SignInSettingsForm({ defaultCallbackUrl }: { defaultCallbackUrl: string }): ReactElement {
  const { id: session, target } = useSession();
  const [draft, setDraft] = useDraft<Partial<SignInSettings>>('sign-in settings');
  // Drafts are written to disk, and these are not.
  const [secrets, setSecrets] = useState<Partial<SignInSettings>>({});
  const [attempt, error] = useAttempt();
  const inUse = settingsOf(target as UrlTarget);
  const settings = { ...inUse, ...draft, ...secrets };
  const isChanged = (Object.keys(inUse) as Name[]).some((name) => settings[name] !== inUse[name]);

  const bind = (name: Name): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: settings[name],
    onChange: ({ target: { value } }) =>
      name === 'clientSecret' || name === 'privateKey'
        ? setSecrets({ ...secrets, [name]: value })
        : setDraft({ ...draft, [name]: value }),
  });
  const field = (label: string, name: Name, rest: ComponentProps<'input'>): ReactElement => (
    <Setting label={label}>
      {(id) => (
        <input
          id={id}
          className="control font-mono placeholder:font-sans"
          spellCheck={false}
          autoComplete="off"
          {...bind(name)}
          {...rest}
        />
      )}
    </Setting>
  );

  async function apply(): Promise<void> {
    await ask('signIn/configure', { session, settings });
    setSecrets({});
  }

  return (
    <form
      aria-label="Sign-in settings"
      className="max-w-xl space-y-2 p-3"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(apply);
      }}
    >
      <Heading>Sign-in settings</Heading>
      <Setting label="Sign in as">
        {(id) => (
          <select id={id} className="control" {...bind('grant')}>
            <option value="">A user, in the browser</option>
            <option value="client_credentials">The client (client credentials)</option>
          </select>
        )}
      </Setting>
      {field('Client id', 'clientId', { placeholder: settings.grant ? 'Required' : 'Register automatically' })}
      {field('Client secret', 'clientSecret', { type: 'password', placeholder: 'None' })}
      <Setting label="Private key">
        {(id) => (
          <textarea
            id={id}
            rows={1}
            className="control font-mono placeholder:font-sans"
            spellCheck={false}
            placeholder="PEM, in place of a secret"
            {...bind('privateKey')}
          />
        )}
      </Setting>
      {field('Client metadata URL', 'clientMetadataUrl', { type: 'url', placeholder: 'None' })}
      {field('Scopes', 'scopes', { placeholder: 'Those that the server names' })}
      {field('Redirect URL', 'callbackUrl', { type: 'url', placeholder: defaultCallbackUrl })}
      {field('CA file', 'caFile', { placeholder: 'The path of a PEM certificate to trust' })}
      {error && <Notice tone="error">{error}</Notice>}
      <div className="flex items-center gap-2">
        <Button type="submit" look={isChanged ? 'primary' : 'plain'}>
          Apply and reconnect
        </Button>
        {isChanged && <span className="text-muted text-sm">Not applied yet.</span>}
      </div>
    </form>
  );
}
