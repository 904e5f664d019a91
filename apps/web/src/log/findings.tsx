import type { Finding } from '@mcp-inspector/rules/finding';
import type { ReactElement } from 'react';
import { ExternalLink } from '../ui/external-link.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';

const MOST_SHOWN = 5;

/** Findings at the place that they are about. */
export function FindingList({
  findings = [],
  all,
}: {
  findings: readonly Finding[] | undefined;
  all?: boolean;
}): ReactElement {
  const shown = all ? findings : findings.slice(0, MOST_SHOWN);
  return (
    <div className="divide-y divide-surface">
      {shown.map(({ rule, severity, message, path, evidence, why, fix, source }) => (
        <Notice key={`${rule} ${path} ${message}`} tone={severity} title={message}>
          <p>{fix}</p>
          <details open={all} className="text-muted">
            <summary className="cursor-pointer font-mono text-xs">
              {[rule, path?.join('.')].filter(Boolean).join(' at ')}
            </summary>
            {evidence && <p className="font-mono">{evidence}</p>}
            <p>
              {why} {source.url ? <ExternalLink href={source.url}>{source.title}</ExternalLink> : source.title}
            </p>
          </details>
        </Notice>
      ))}
      {findings.length > shown.length && (
        <Notice tone="info">The Check tab has {plural(findings.length - shown.length, 'more finding')}.</Notice>
      )}
    </div>
  );
}
