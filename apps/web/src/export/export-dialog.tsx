import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { useRemembered } from '../state/remembered.ts';
import { useAsync } from '../state/use-async.ts';
import { IconButton } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Toggle } from '../ui/toggle.tsx';
import type { Subject } from './exporting.tsx';

export default function ExportDialog({ subject, onClose }: { subject: Subject; onClose(): void }): ReactElement {
  const [to, setTo] = useRemembered('export host', 'claude-code');
  const [name, setName] = useState('');
  const [tap, setTap] = useState(false);
  const { value: hosts = [] } = useAsync(() => ask('servers/exportHosts', {}), []);
  const { value: exported, error } = useAsync(
    () => ask('servers/export', { ...subject, to, name: name.trim(), tap }),
    [subject, to, name, tap],
    { keep: true },
  );
  const title = hosts.find(({ id }) => id === exported?.host)?.title;
  return (
    <Dialog label="Export" onClose={onClose}>
      <div className="flex shrink-0 items-center gap-2 border-b bg-panel py-2 pr-2 pl-3 text-sm">
        <label htmlFor="export-host">Export to</label>
        <select id="export-host" className="control w-36" value={to} onChange={({ target }) => setTo(target.value)}>
          {hosts.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <input
          aria-label="Entry name"
          placeholder={exported?.name}
          spellCheck={false}
          className="control flex-1 font-mono"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Toggle
          label="Through the tap"
          title="Record the host's traffic with this server, and show it here"
          checked={tap}
          onChange={setTap}
        />
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {exported && (
        <div tabIndex={0} className="min-h-0 overflow-auto pb-3 text-sm">
          <Notes tone="info" title="Still to do" lines={exported.steps} />
          <Notes tone="warning" title="Not carried over" lines={exported.losses} />
          {exported.link && (
            <p className="px-3 pt-2">
              <a className="link" href={exported.link}>
                Install it in {title}
              </a>
            </p>
          )}
          {exported.command && (
            <Snippet noun="command" text={exported.command}>
              {exported.link ? 'Or run' : 'Run'}
            </Snippet>
          )}
          <Snippet noun="snippet" text={exported.snippet}>
            {exported.command || exported.link ? 'Or put' : 'Put'} this in {exported.destination}
          </Snippet>
        </div>
      )}
    </Dialog>
  );
}

function Notes({ tone, title, lines }: { tone: 'info' | 'warning'; title: string; lines: string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <Notice tone={tone} title={title}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Notice>
    )
  );
}

function Snippet({ noun, text, children }: { noun: string; text: string; children: ReactNode }): ReactElement {
  return (
    <div className="px-3 pt-2">
      <div className="flex items-center justify-between gap-2">
        <p>{children}</p>
        <CopyButton label={`Copy the ${noun}`} text={() => text} />
      </div>
      <pre className="wrap-anywhere whitespace-pre-wrap rounded bg-panel p-2 font-mono">{text}</pre>
    </div>
  );
}
