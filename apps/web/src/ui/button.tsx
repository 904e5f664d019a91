import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

const LOOKS = {
  primary: 'h-7 px-3 bg-accent text-on-accent font-medium enabled:hover:opacity-90 focus-visible:outline-offset-1',
  plain: 'h-7 px-2.5 border border-control bg-surface enabled:hover:bg-hover',
  quiet:
    'h-6 px-1.5 text-muted enabled:hover:bg-hover enabled:hover:text-ink aria-pressed:bg-selected aria-pressed:text-accent',
};

interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export function Button({ look = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`relative inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded text-sm enabled:cursor-pointer disabled:opacity-50 ${LOOKS[look]} ${className}`}
      {...rest}
    >
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </button>
  );
}

/** Its title is its name. As an `aria-label`, "Remove city" would also answer a script's search for the field "city". */
export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button look="quiet" title={label} {...rest} />;
}
