import type { ModelsState, ProviderState } from '@mcp-inspector/api';
import { KeyRound } from 'lucide-react';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useSession } from '../state/session.ts';
import { useAsync, useAttempt } from '../state/use-async.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';

const LABELS = { anthropic: 'Anthropic', openai: 'OpenAI, or a local server' };

export function ModelPicker({ models: { model = '', providers } }: { models: ModelsState }): ReactElement {
  const { id: session } = useSession();
  const listId = useId();
  const [picked, pick] = useState(() => model.split('/')[0] || providers.find(({ isUsable }) => isUsable)?.provider);
  const access = providers.find(({ provider }) => provider === picked) ?? (providers[0] as ProviderState);
  const { provider, isUsable } = access;
  const [isEditing, setEditing] = useState(false);
  const [saves, setSaves] = useState(0);
  const [attempt, error] = useAttempt();
  const listed = useAsync(() => (isUsable ? ask('models/list', { provider }) : undefined), [provider, isUsable, saves]);
  const name = model.startsWith(`${provider}/`) ? model.slice(provider.length + 1) : '';
  const choose = (typed: string): unknown =>
    typed.trim() && attempt(() => ask('models/choose', { session, model: `${provider}/${typed.trim()}` }));

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    void attempt(async () => {
      await ask('models/setAccess', { provider, url: String(fields.get('url')), key: String(fields.get('key')) });
      setEditing(false);
      setSaves(saves + 1);
    });
  }

  return (
    <>
      <div className="flex items-center gap-1">
        <select
          aria-label="Provider"
          className="control flex-1"
          value={provider}
          onChange={({ target }) => pick(target.value)}
        >
          {providers.map((each) => (
            <option key={each.provider} value={each.provider}>
              {LABELS[each.provider]}
            </option>
          ))}
        </select>
        {isUsable && (
          <IconButton
            icon={KeyRound}
            label="Key and address"
            aria-pressed={isEditing}
            onClick={() => setEditing(!isEditing)}
          />
        )}
      </div>
      {(isEditing || !isUsable) && <AccessForm key={provider} access={access} onSubmit={save} />}
      {isUsable && (
        <input
          key={provider}
          aria-label="Model"
          list={listId}
          className="control w-full font-mono"
          placeholder="Pick or type a model"
          spellCheck={false}
          defaultValue={name}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <datalist id={listId}>
        {listed.value?.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      {model && !name && <p className="wrap-anywhere text-muted text-xs">Until you name one, {model} answers.</p>}
      {(error ?? listed.error) && (
        <Notice tone={error ? 'error' : 'warning'} className="rounded">
          <p className="whitespace-pre-wrap">{error ?? `The models can't be listed. ${listed.error}`}</p>
        </Notice>
      )}
    </>
  );
}

/** The key is in no state and no storage of the page: it goes from its box to the proxy. */
function AccessForm({
  access,
  onSubmit,
}: {
  access: ProviderState;
  onSubmit(event: FormEvent<HTMLFormElement>): void;
}): ReactElement {
  const known = { environment: `The key in ${access.keyVariable}`, page: 'The key that you gave' };
  return (
    <form className="space-y-1.5" onSubmit={onSubmit}>
      <input
        name="url"
        aria-label="Address"
        className="control w-full font-mono"
        spellCheck={false}
        defaultValue={access.url}
      />
      <div className="flex gap-1.5">
        <input
          name="key"
          type="password"
          aria-label="API key"
          autoComplete="off"
          className="control flex-1"
          placeholder={access.keyFrom ? known[access.keyFrom] : 'API key, if it needs one'}
        />
        <Button type="submit">Use</Button>
      </div>
      <p className="text-muted text-xs">
        A key is kept in memory until the inspector quits, and sent only to this address.
      </p>
    </form>
  );
}
