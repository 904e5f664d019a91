import type { ReactElement, ReactNode } from 'react';

/** One list of the start screen. `detail` says where it comes from. */
export function Section({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="border-b py-2">
      <div className="flex items-baseline gap-2 px-4 pb-0.5">
        <h3 className="shrink-0 font-semibold text-sm">{title}</h3>
        <span className="min-w-0 truncate font-mono text-muted text-xs">{detail}</span>
      </div>
      {children}
    </section>
  );
}
