import type { Finding } from '@mcp-inspector/rules/finding';
import { pathInItem } from '@mcp-inspector/rules/groups';
import type { ReactElement } from 'react';
import { ExternalLink } from '../ui/external-link.tsx';
import { Notice } from '../ui/notice.tsx';

const MOST_SHOWN = 3;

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
      {shown.map((finding) => {
        const { rule, severity, message, path, evidence, why, fix, source } = finding;
        return (
          <Notice key={`${rule} ${path} ${message}`} tone={severity} title={message}>
            {evidence && <p className="font-mono">{evidence}</p>}
            <p>{fix}</p>
            <details open={all} className="text-muted">
              <summary className="cursor-pointer font-mono text-xs">
                {[rule, (all ? path : pathInItem(finding))?.join('.')].filter(Boolean).join(' at ')}
              </summary>
              <p>
                {why} {source.url ? <ExternalLink href={source.url}>{source.title}</ExternalLink> : source.title}
              </p>
            </details>
          </Notice>
        );
      })}
      {findings.length > shown.length && <Notice tone="info">The Check tab has more findings.</Notice>}
    </div>
  );
}
