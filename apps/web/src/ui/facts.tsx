import type { ReactElement, ReactNode } from 'react';

/** Labels and their values, in two aligned columns. A fact with no value is left out. */
export function Facts({
  facts,
  mono,
}: {
  facts: readonly (readonly [label: string, value: ReactNode])[];
  mono?: boolean;
}): ReactElement {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm">
      {facts
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="wrap-anywhere text-muted">{label}</dt>
            <dd className={`wrap-anywhere whitespace-pre-wrap ${mono ? 'font-mono' : ''}`}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Heading({ children }: { children: ReactNode }): ReactElement {
  return <h3 className="font-medium text-muted text-xs uppercase tracking-wide">{children}</h3>;
}

/** The part of a pane that scrolls. Its height is what `cqh` units measure. */
export function Scroll({ children, className = '' }: { children: ReactNode; className?: string }): ReactElement {
  return (
    <div tabIndex={0} className={`min-h-0 flex-1 overflow-auto [container-type:size] ${className}`}>
      {children}
    </div>
  );
}
