import type { ReactElement } from 'react';
import { Button } from '../ui/button.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Notice } from '../ui/notice.tsx';
import type { AppState } from './hosted-app.ts';

/** What went wrong with an app, and what it wants of the user. */
export function AppNotices({ state: { failure, problems, link, message } }: { state: AppState }): ReactElement {
  const lines = problems.map((problem) => <p key={problem}>{problem}</p>);
  return (
    <>
      {failure ? (
        <Notice tone="error" title={failure.title}>
          {lines}
          <p>{failure.text}</p>
        </Notice>
      ) : (
        lines.length > 0 && <Notice tone="warning">{lines}</Notice>
      )}
      {link && (
        <Notice
          tone="info"
          title="The app asks you to open a link"
          actions={<Button onClick={() => link.settle(false)}>Dismiss</Button>}
        >
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the click on the link inside */}
          <span className="font-mono" onClick={() => setTimeout(link.settle, 0, true)}>
            <ExternalLink href={link.url} />
          </span>
        </Notice>
      )}
      {message !== undefined && (
        <Notice tone="info" title="The app sent a message, which a host would add to its conversation">
          <p className="line-clamp-4 whitespace-pre-wrap">{message}</p>
        </Notice>
      )}
    </>
  );
}
