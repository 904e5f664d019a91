import type { KeyboardEvent, ReactElement, ReactNode } from 'react';

export interface Tab<Id> {
  id: Id;
  label: string;
  /** Follows the label: a count, for instance. */
  extra?: ReactNode;
}

interface TabsProps<Id> {
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect(id: Id): void;
  className?: string;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  className = 'h-8 text-sm',
}: TabsProps<Id>): ReactElement {
  function move(event: KeyboardEvent<HTMLElement>, index: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (index + step + tabs.length) % tabs.length;
    event.currentTarget.parentElement?.querySelectorAll('button')[next]?.focus();
    onSelect((tabs[next] as Tab<Id>).id);
  }
  return (
    <div role="tablist" aria-label={label} className={`flex shrink-0 ${className}`}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === selected}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
          onKeyDown={(event) => move(event, index)}
          className="flex cursor-pointer items-center gap-1.5 whitespace-nowrap border-transparent border-y-2 px-2.5 text-muted hover:text-ink aria-selected:border-b-accent aria-selected:text-ink"
        >
          {tab.label} {tab.extra}
        </button>
      ))}
    </div>
  );
}
