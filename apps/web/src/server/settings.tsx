import {
  CLIENT_FEATURES,
  type ClientFeature,
  type ClientSettings,
  DEFAULT_TIMEOUT_MS,
  LOG_LEVELS,
  REVISIONS,
} from '@mcp-inspector/target';
import { Plus, X } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useSession } from '../state/session.ts';
import { useAttempt } from '../state/use-async.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Heading, Scroll } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { Toggle } from '../ui/toggle.tsx';

const FEATURE_LABELS: Record<ClientFeature, string> = {
  elicitation: 'Elicitation by form',
  urlElicitation: 'Elicitation by URL',
  sampling: 'Sampling',
  samplingTools: 'Sampling with tools',
  roots: 'Roots',
  tasks: 'Tasks',
  apps: 'MCP Apps',
};

/** How the inspector presents itself to this server. */
export function Settings(): ReactElement {
  const { id: session, settings } = useSession();
  const [attempt, error] = useAttempt();
  const { withheldFeatures = [], roots = [] } = settings;
  const change = (changed: ClientSettings): Promise<void> =>
    attempt(() => ask('session/configure', { session, settings: changed }));
  const withhold = (feature: ClientFeature, withheld: boolean): Promise<void> =>
    change({
      withheldFeatures: CLIENT_FEATURES.filter((each) =>
        each === feature ? withheld : withheldFeatures.includes(each),
      ),
    });

  function setTimeoutFrom(text: string): void {
    if (/^\d+(?:\.\d+)?$/.test(text)) void change({ timeoutMs: Number(text) * 1000 });
    else void attempt(() => Promise.reject(new Error('The timeout is a number of seconds, or 0 for none.')));
  }

  return (
    <Scroll>
      {error && <Notice tone="error">{error}</Notice>}
      <div className="max-w-xl space-y-4 p-3">
        <section className="space-y-2">
          <Heading>Client settings</Heading>
          <p className="text-muted text-sm">
            Kept for this server. A change that the handshake depends on restarts it.
          </p>
          <Setting label="Revision">
            {(id) => (
              <select
                id={id}
                className="control"
                value={settings.protocol ?? ''}
                onChange={({ target }) => change({ protocol: (target.value || null) as ClientSettings['protocol'] })}
              >
                <option value="">Find it automatically</option>
                <option value="legacy">Whichever initialize agrees on</option>
                {REVISIONS.toReversed().map((revision) => (
                  <option key={revision}>{revision}</option>
                ))}
              </select>
            )}
          </Setting>
          <Setting label="Client name">
            {(id) => (
              <CommittedInput
                id={id}
                placeholder="mcp-inspector"
                value={settings.clientName ?? ''}
                onCommit={(clientName) => change({ clientName })}
              />
            )}
          </Setting>
          <Setting label="Timeout in seconds">
            {(id) => (
              <CommittedInput
                id={id}
                value={String((settings.timeoutMs ?? DEFAULT_TIMEOUT_MS) / 1000)}
                onCommit={setTimeoutFrom}
              />
            )}
          </Setting>
          <Setting label="Log level">
            {(id) => (
              <select
                id={id}
                className="control"
                value={settings.logLevel ?? 'debug'}
                onChange={({ target }) => change({ logLevel: target.value as ClientSettings['logLevel'] })}
              >
                {[...LOG_LEVELS, 'off'].map((level) => (
                  <option key={level}>{level}</option>
                ))}
              </select>
            )}
          </Setting>
          <Toggle
            label="Keep a stream open for notifications (the GET stream, or subscriptions/listen)"
            checked={settings.listen !== false}
            onChange={(listen) => change({ listen })}
          />
        </section>
        <section className="space-y-2">
          <Heading>Advertised to the server</Heading>
          <div className="grid grid-cols-2 gap-1">
            {CLIENT_FEATURES.map((feature) => (
              <Toggle
                key={feature}
                label={FEATURE_LABELS[feature]}
                checked={!withheldFeatures.includes(feature)}
                onChange={(on) => withhold(feature, !on)}
              />
            ))}
          </div>
        </section>
        <section className="space-y-2">
          <Heading>Roots</Heading>
          {roots.map((root, position) => (
            <div key={root.uri} className="flex items-center gap-2 text-sm">
              <span className="wrap-anywhere flex-1 font-mono">{root.uri}</span>
              <span className="text-muted">{root.name}</span>
              <IconButton
                icon={X}
                label={`Remove ${root.uri}`}
                onClick={() => change({ roots: roots.toSpliced(position, 1) })}
              />
            </div>
          ))}
          <NewRoot
            onAdd={(uri, name) =>
              change({ roots: [...roots.filter((root) => root.uri !== uri), { uri, name: name || undefined }] })
            }
          />
        </section>
      </div>
    </Scroll>
  );
}

export function Setting({ label, children }: { label: string; children(id: string): ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="grid grid-cols-[9rem_minmax(0,1fr)] items-center gap-2 text-sm">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

/** Hands its text over on Enter or when the focus leaves, and not at each key. */
function CommittedInput({
  value,
  onCommit,
  ...rest
}: ComponentProps<'input'> & { value: string; onCommit(text: string): void }): ReactElement {
  return (
    <input
      key={value}
      className="control"
      defaultValue={value}
      onBlur={({ target }) => target.value !== value && onCommit(target.value.trim())}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      {...rest}
    />
  );
}

function NewRoot({ onAdd }: { onAdd(uri: string, name: string): void }): ReactElement {
  const [[place, name], setTyped] = useState(['', '']);
  function add(): void {
    const path = place
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(?!\/)/, '/');
    onAdd(
      /^[a-z][\w+.-]+:/i.test(place) ? place.trim() : `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`,
      name.trim(),
    );
    setTyped(['', '']);
  }
  return (
    <div className="flex gap-2">
      <input
        aria-label="Root folder or URI"
        placeholder="An absolute path, or a file:// URI"
        className="control flex-2 font-mono"
        value={place}
        onChange={({ target }) => setTyped([target.value, name])}
        onKeyDown={({ key }) => key === 'Enter' && place.trim() && add()}
      />
      <input
        aria-label="Root name"
        placeholder="Name"
        className="control w-0 flex-1"
        value={name}
        onChange={({ target }) => setTyped([place, target.value])}
      />
      <Button icon={Plus} disabled={!place.trim()} onClick={add}>
        Add root
      </Button>
    </div>
  );
}
