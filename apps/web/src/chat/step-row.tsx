import type { ReactElement, ReactNode } from 'react';

/** One step of the conversation, beside whoever took it. */
export function StepRow({
  who,
  className = '',
  children,
}: {
  who: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`flex gap-3 py-1 pr-3 ${className}`}>
      <span className="w-14 shrink-0 text-right font-medium text-muted text-xs leading-5">{who}</span>
      <div className="min-w-0 max-w-4xl flex-1 space-y-1">{children}</div>
    </div>
  );
}
