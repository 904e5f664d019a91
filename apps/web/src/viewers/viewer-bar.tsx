import type { ReactElement, ReactNode } from 'react';

/** A viewer is as tall as its content, up to nearly all of the pane that it scrolls in. */
export const VIEWER_MAX_HEIGHT = 'max(8rem, 100cqh - 2.5rem)';

export interface ViewerProps {
  /** What the value is, and the ways to show it. */
  caption?: ReactNode;
}

export function ViewerBar({ caption, children }: ViewerProps & { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-7 items-center gap-1 pr-1.5 pl-3 text-muted text-xs">
      <span className="flex min-w-0 flex-auto items-center gap-2 whitespace-nowrap">{caption}</span>
      {children}
    </div>
  );
}
