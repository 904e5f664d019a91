import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const TONES = {
  error: { icon: CircleX, text: 'text-danger', background: 'bg-danger-soft' },
  warning: { icon: TriangleAlert, text: 'text-warning', background: 'bg-warning-soft' },
  info: { icon: Info, text: 'text-muted', background: 'bg-panel' },
};

export type Tone = keyof typeof TONES;

interface NoticeProps {
  tone: Tone;
  title?: ReactNode;
  children?: ReactNode;
  /** Buttons for the next step. */
  actions?: ReactNode;
  className?: string;
}

/** A message that stands where its cause is. */
export function Notice({ tone, title, children, actions, className = '' }: NoticeProps): ReactElement {
  const { icon: Icon, text, background } = TONES[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'note'}
      className={`flex gap-2 px-3 py-2 text-sm ${background} ${className}`}
    >
      <Icon size={14} className={`mt-0.5 shrink-0 ${text}`} aria-hidden />
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className="space-y-1">{children}</div>}
        {actions && <div className="flex flex-wrap gap-2 pt-1">{actions}</div>}
      </div>
    </div>
  );
}

/** What fills a pane that has nothing to show: it says why, and what to do next. */
export function Empty({ children }: { children: ReactNode }): ReactElement {
  return <div className="m-auto max-w-sm space-y-3 p-6 text-center text-muted text-sm">{children}</div>;
}
