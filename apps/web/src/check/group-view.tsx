import type { FindingGroup } from '@mcp-inspector/api';
import type { Finding } from '@mcp-inspector/rules/finding';
import { pathInItem } from '@mcp-inspector/rules/groups';
import type { ReactElement } from 'react';
import { showInLog } from '../log/log-state.ts';
import { goToItem } from '../state/catalog.ts';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Facts } from '../ui/facts.tsx';
import { formatCount } from '../ui/format.ts';
import { TONES } from '../ui/notice.tsx';

interface GroupProps {
  group: FindingGroup;
  onMore(): void;
  onTurnOff(): void;
}

/** Findings of one rule, with their reason and fix said once. */
export function GroupView({ group, onMore, onTurnOff }: GroupProps): ReactElement {
  const { rule, severity, findings, total, why, fix, sources } = group;
  const { icon: Icon, text } = TONES[severity];
  return (
    <article aria-label={rule} className="shrink-0 border-b px-3 pt-1.5 pb-2.5 text-sm">
      <header className="flex items-center gap-2">
        <Icon
          size={14}
          className={`shrink-0 ${text}`}
          role="img"
          aria-label={severity === 'info' ? 'note' : severity}
        />
        <h2 className={`flex-1 font-medium font-mono ${text}`}>{rule}</h2>
        <Button look="quiet" aria-label={`Turn off ${rule}`} onClick={onTurnOff}>
          Turn off
        </Button>
      </header>
      <div className="space-y-1.5 pl-5.5">
        <ul className="space-y-1.5">
          {findings.map((finding) => (
            <FindingRow key={finding.id} finding={finding} />
          ))}
        </ul>
        {total > findings.length && (
          <button type="button" className="link" onClick={onMore}>
            {formatCount(total - findings.length)} more
          </button>
        )}
        <Facts
          facts={[
            ['Fix', fix],
            [
              'Why',
              <span key="why" className="text-muted">
                {why}{' '}
                {sources.map(({ title, url }) => (
                  <span key={title} className="mr-3 inline-block">
                    {url ? <ExternalLink href={url}>{title}</ExternalLink> : title}
                  </span>
                ))}
              </span>,
            ],
          ]}
        />
      </div>
    </article>
  );
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  const { id: session } = useSession();
  const { message, evidence, item, seq, count, blame } = finding;
  const path = pathInItem(finding).join('.');
  return (
    <li className="wrap-anywhere">
      <p className="text-base">
        {message} {blame === 'client' && <Badge>the client’s fault</Badge>}{' '}
        {count > 1 && <Badge>{formatCount(count)} times</Badge>}
      </p>
      {evidence && <p className="my-0.5 border-l-2 pl-2 font-mono text-muted">{evidence}</p>}
      <p className="flex flex-wrap gap-x-3">
        {item && (
          <button
            type="button"
            className="link text-left font-mono"
            onClick={() => goToItem(session, item.kind, item.key)}
          >
            {item.key.slice(0, 200)}
          </button>
        )}
        {path && <span className="font-mono text-muted">{path}</span>}
        <button type="button" className="link" onClick={() => showInLog(session, seq)}>
          Show in log
        </button>
      </p>
    </li>
  );
}
