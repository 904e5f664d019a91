import type { ReactElement, ReactNode } from 'react';

const COLOURS = {
  plain: 'bg-hover text-muted',
  accent: 'bg-selected text-accent',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  error: 'bg-danger-soft text-danger',
};

export type BadgeTone = keyof typeof COLOURS;

export function Badge({
  tone = 'plain',
  title,
  children,
}: {
  tone?: BadgeTone;
  title?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <span
      title={title}
      className={`shrink-0 whitespace-nowrap rounded px-1.5 py-px font-sans text-xs ${COLOURS[tone]}`}
    >
      {children}
    </span>
  );
}
