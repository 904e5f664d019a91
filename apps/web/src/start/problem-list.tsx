import type { Problem } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { TONES } from '../ui/notice.tsx';

/** A config entry's mistakes, each with its fix. `failed` says that they keep it from being used at all. */
export function ProblemList({
  problems,
  failed = false,
}: {
  problems: Problem[];
  failed?: boolean;
}): ReactElement | null {
  if (problems.length === 0) return null;
  const { icon: Icon, text } = TONES[failed ? 'error' : 'warning'];
  return (
    <ul className="space-y-0.5 text-sm">
      {problems.map(({ message, fix, field }) => (
        <li key={`${field} ${message}`} className="flex gap-1.5">
          <Icon size={13} className={`mt-0.5 shrink-0 ${text}`} aria-hidden />
          <span className="wrap-anywhere">
            {message} <span className="text-muted">{fix}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
