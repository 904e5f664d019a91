import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/copy.tsx';
import { formatBytes } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { ViewerBar, type ViewerProps } from './viewer-bar.tsx';

function decode(base64: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return undefined;
  }
}

/** Base64 data: shown if it is an image, played if it is audio, and always there to download. */
export function BinaryView({
  base64,
  mimeType = '',
  name,
  caption,
}: ViewerProps & { base64: string; mimeType?: string; name?: string }): ReactElement {
  const bytes = useMemo(() => decode(base64), [base64]);
  const medium = /^(image|audio)\/[\w.+-]+/.exec(mimeType);
  const [url, setUrl] = useState<string>();
  const [broken, setBroken] = useState<string>();
  const type = medium?.[0];

  useEffect(() => {
    if (!bytes || !type) return;
    // Opened in a tab of its own, an SVG at a blob URL would be a page of our origin. At a data URL it is not.
    const created = type.includes('xml')
      ? `data:${type};base64,${base64}`
      : URL.createObjectURL(new Blob([bytes], { type }));
    setUrl(created);
    return () => URL.revokeObjectURL(created);
  }, [bytes, base64, type]);

  return (
    <div>
      <ViewerBar
        caption={
          <>
            {caption}
            <span className="truncate">
              {[mimeType || 'no MIME type', bytes && formatBytes(bytes.length)].filter(Boolean).join(' · ')}
            </span>
          </>
        }
      >
        {bytes && (
          <Button
            look="quiet"
            icon={Download}
            onClick={() => download(name || `download.${/\/(\w+)/.exec(mimeType)?.[1] ?? 'bin'}`, bytes)}
          >
            Download
          </Button>
        )}
      </ViewerBar>
      {!bytes && (
        <Notice tone="warning">The server's data is not valid base64. It starts: {base64.slice(0, 60)}</Notice>
      )}
      {url && broken === url && <Notice tone="warning">The browser can't read the server's data as {type}.</Notice>}
      {url && bytes && broken !== url && (
        <div className="px-3 pb-3">
          {medium?.[1] === 'image' ? (
            <img
              src={url}
              alt={name ?? 'From the server'}
              className="max-h-[80cqh] max-w-full border"
              onError={() => setBroken(url)}
            />
          ) : (
            // biome-ignore lint/a11y/useMediaCaption: a server's audio has no captions
            <audio src={url} controls onError={() => setBroken(url)} />
          )}
        </div>
      )}
    </div>
  );
}
