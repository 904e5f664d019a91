import type { ReactElement } from 'react';

export function JsonEditor({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(text: string): void;
}): ReactElement {
  return (
    <textarea
      aria-label={label}
      rows={8}
      className="control w-full font-mono"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
