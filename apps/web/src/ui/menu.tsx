import type { LucideIcon } from 'lucide-react';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type ToggleEvent,
  useId,
  useRef,
  useState,
} from 'react';
import { Button } from './button.tsx';
import { rowAfterKey } from './virtual-list.tsx';

interface MenuProps extends ComponentProps<typeof Button> {
  /** What the button shows. */
  face: ReactNode;
}

/** A button with a menu. The browser's own popover closes it on Escape or a click elsewhere. */
export function Menu({ face, children, ...button }: MenuProps): ReactElement {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<{ top: number; left?: number; right?: number }>();

  function toggle({ newState }: ToggleEvent): void {
    const box = anchor.current?.getBoundingClientRect();
    if (newState === 'closed' || !box) return setPlace(undefined);
    setPlace(
      box.left < innerWidth / 2
        ? { top: box.bottom + 4, left: box.left }
        : { top: box.bottom + 4, right: innerWidth - box.right },
    );
  }

  function move(event: KeyboardEvent<HTMLElement>): void {
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=menuitem]')];
    items[rowAfterKey(event, items.indexOf(document.activeElement as HTMLElement), items.length) ?? -1]?.focus();
  }

  return (
    <>
      <Button ref={anchor} look="quiet" popoverTarget={id} aria-haspopup="menu" {...button}>
        {face}
      </Button>
      <div
        id={id}
        popover="auto"
        role="menu"
        onBeforeToggle={toggle}
        onToggle={({ currentTarget }) => currentTarget.querySelector<HTMLElement>('[role=menuitem]')?.focus()}
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
        onKeyDown={move}
        style={place}
        className="fixed inset-auto m-0 max-h-[70vh] min-w-44 max-w-lg overflow-auto rounded-md border border-control bg-surface py-1 text-ink text-sm shadow-lg"
      >
        {place && children}
      </div>
    </>
  );
}

export function MenuItem({
  icon: Icon,
  children,
  ...rest
}: ComponentProps<'button'> & { icon?: LucideIcon }): ReactElement {
  return (
    <button
      type="button"
      role="menuitem"
      className="flex w-full cursor-pointer items-center gap-2 px-3 py-1 text-left outline-none hover:bg-hover focus-visible:bg-selected"
      {...rest}
    >
      {Icon && <Icon size={14} className="shrink-0 text-muted" aria-hidden />}
      {children}
    </button>
  );
}
