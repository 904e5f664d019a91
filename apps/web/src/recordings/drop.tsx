import { UPLOAD_PATH } from '@mcp-inspector/api';
import { type ReactElement, useEffect, useState } from 'react';
import { fetchFromProxy } from '../proxy/link.ts';
import { navigate } from '../state/route.ts';
import { Store, useStore } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Notice, type Tone } from '../ui/notice.tsx';

const opening = new Store<{ tone: Tone; text: string } | undefined>(undefined);

/** Shows each file as a recording, and starts nothing. */
export async function openFiles(files: Iterable<File>): Promise<void> {
  const failures: string[] = [];
  for (const file of [...files]) {
    opening.set({ tone: 'info', text: `Opening ${file.name}…` });
    try {
      const path = `${UPLOAD_PATH}?${new URLSearchParams({ name: file.name })}`;
      const response = await fetchFromProxy(path, { method: 'POST', body: file });
      if (response.ok) navigate({ session: await response.text() });
      else failures.push(await response.text());
    } catch {
      failures.push(`${file.name} can't be read, or the inspector is not running.`);
    }
  }
  opening.set(failures.length > 0 ? { tone: 'error', text: failures.join(' ') } : undefined);
}

/** Takes a file that is dropped anywhere, unless a field has taken it. */
export function FileDrop(): ReactElement {
  const [isOver, setOver] = useState(false);
  const message = useStore(opening);
  useEffect(() => {
    const isOurs = (event: DragEvent): boolean =>
      !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes('Files'));
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void): void =>
      addEventListener(type, listener, { signal: listening.signal });
    on('dragover', (event) => {
      setOver(isOurs(event));
      if (isOurs(event)) event.preventDefault();
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
    on('drop', (event) => {
      setOver(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      void openFiles(event.dataTransfer?.files ?? []);
    });
    return () => listening.abort();
  }, []);
  const dismiss = message?.tone === 'error' && <Button onClick={() => opening.set(undefined)}>Dismiss</Button>;
  return (
    <>
      {message && (
        <Notice tone={message.tone} actions={dismiss} className="border-b">
          {message.text}
        </Notice>
      )}
      {isOver && (
        <div className="pointer-events-none fixed inset-0 z-50 flex items-start justify-center border-2 border-accent">
          <p className="rounded-b bg-accent px-3 py-1 text-on-accent text-sm">Drop a recording to open it</p>
        </div>
      )}
    </>
  );
}
