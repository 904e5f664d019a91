import type { ReactElement, ReactNode } from 'react';

function show(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  // The browser would focus the first element with a `tabindex`, where typing is lost.
  dialog.querySelector<HTMLElement>('input, select')?.focus();
}

/** A small dialog at the top of the page, clear of the log. Escape or a click outside closes it. */
export function Dialog({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose(): void;
  children: ReactNode;
}): ReactElement {
  return (
    <dialog
      ref={show}
      aria-label={label}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      className="mx-auto mt-12 max-h-[54vh] w-xl flex-col overflow-hidden rounded-lg border border-control bg-surface text-ink shadow-xl backdrop:bg-transparent outline-none open:flex"
    >
      {children}
    </dialog>
  );
}
