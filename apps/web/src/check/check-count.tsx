import type { SessionState } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { formatCount } from '../ui/format.ts';
import { TONES } from '../ui/notice.tsx';

/** What follows the Check tab's name. */
export function CheckCount({ findings: { error, warning } }: Pick<SessionState, 'findings'>): ReactElement | null {
  if (error + warning === 0) return null;
  const { icon: Icon, text } = TONES[error > 0 ? 'error' : 'warning'];
  return (
    <span className={`flex items-center gap-1 text-xs ${text}`}>
      <Icon size={12} aria-hidden />
      {formatCount(error + warning)}
    </span>
  );
}
