import { Check, Copy } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { IconButton } from './button.tsx';

const CONFIRMATION_MS = 1200;

/** A page that is reached over plain HTTP under another name has no `navigator.clipboard`. */
async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  document.execCommand('copy');
}

/** `copied` is true for a moment after each `copy`. */
export function useCopy(): [copy: (text: string) => Promise<void>, copied: boolean] {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  return [(text) => copyText(text).then(() => setCopied(true)), copied];
}

export function CopyButton({ label = 'Copy', text }: { label?: string; text(): string }): ReactElement {
  const [copy, copied] = useCopy();
  return <IconButton icon={copied ? Check : Copy} label={label} onClick={() => void copy(text())} />;
}

/** Saves to a file. The type is never one that a browser would run. */
export function download(name: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
