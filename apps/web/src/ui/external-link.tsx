import type { ReactElement, ReactNode } from 'react';

export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

/** A link if it leads to the web, and plain text otherwise. */
export function ExternalLink({ href, children = href }: { href: string; children?: ReactNode }): ReactElement {
  if (!isWebUrl(href)) return <span title={href}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer" className="link">
      {children}
    </a>
  );
}
