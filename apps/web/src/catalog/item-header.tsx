import type { JsonNode } from '@mcp-inspector/json';
import { Braces } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FindingList } from '../log/findings.tsx';
import { useQuery } from '../proxy/use-query.ts';
import type { Item } from '../state/catalog.ts';
import { useSession } from '../state/session.ts';
import { Badge, type BadgeTone } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';

const LONG_DESCRIPTION = 320;

const HINTS: [hint: string, label: string, tone: BadgeTone][] = [
  ['readOnlyHint', 'read-only', 'plain'],
  ['destructiveHint', 'destructive', 'warning'],
  ['idempotentHint', 'idempotent', 'plain'],
  ['openWorldHint', 'open world', 'plain'],
];

/** An icon that the server embeds is shown. One on the network is a link, since nothing is fetched unasked. */
export function Icon({ owner }: { owner: JsonNode | undefined }): ReactElement | null {
  const sources = (owner?.items('icons') ?? []).flatMap((icon) => icon.string('src') ?? []);
  const embedded = sources.find((source) => /^data:image\//i.test(source));
  if (embedded) return <img src={embedded} alt="" className="size-4 shrink-0" />;
  return sources[0] === undefined ? null : (
    <span className="text-xs">
      <ExternalLink href={sources[0]}>icon</ExternalLink>
    </span>
  );
}

export function ItemHeader({ item }: { item: Item }): ReactElement {
  const { id: session } = useSession();
  const { kind, key, label, description = '', node } = item;
  const findings = useQuery('findings/forItem', { session, kind, key: key ?? `#${item.position}` });
  const [showsEntry, setShowsEntry] = useState(key === undefined);
  const [unfolded, setUnfolded] = useState(false);
  const folds = description.length > LONG_DESCRIPTION || description.split('\n', 6).length > 5;
  const title = node.string('title') ?? node.string('annotations', 'title');
  const taskSupport = node.string('execution', 'taskSupport');
  const facts = [
    kind === 'templates' && 'template',
    node.string('mimeType'),
    taskSupport && taskSupport !== 'forbidden' && `task ${taskSupport}`,
    ...node.items('annotations', 'audience').map((role) => `for ${role.string()}`),
  ];
  return (
    <div>
      <div className="flex min-h-9 items-start gap-2 pt-1.5 pr-1.5 pl-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1 pt-0.5">
          <Icon owner={node} />
          <h2 className="wrap-anywhere font-mono font-semibold">{label.slice(0, 500)}</h2>
          {title && <span className="wrap-anywhere text-muted text-sm">{title.slice(0, 500)}</span>}
          {HINTS.map(
            ([hint, text, tone]) =>
              node.get('annotations', hint)?.text === 'true' && (
                <Badge key={hint} tone={tone}>
                  {text}
                </Badge>
              ),
          )}
          {[...new Set(facts)].map((fact) => fact && <Badge key={fact}>{fact.slice(0, 60)}</Badge>)}
        </div>
        <IconButton
          icon={Braces}
          label="Definition, as the server lists it"
          aria-pressed={showsEntry}
          onClick={() => setShowsEntry(!showsEntry)}
        />
      </div>
      {description && (
        <div className="px-3 pb-2 text-muted text-sm">
          <p className={`wrap-anywhere whitespace-pre-wrap ${folds && !unfolded ? 'line-clamp-4' : ''}`}>
            {unfolded ? description.trim() : description.trim().slice(0, 2000)}
          </p>
          {folds && (
            <button type="button" className="link text-xs" onClick={() => setUnfolded(!unfolded)}>
              {unfolded ? 'Less' : 'More'}
            </button>
          )}
        </div>
      )}
      <FindingList findings={findings?.filter(({ severity }) => severity !== 'info')} />
      {showsEntry && (
        <div className="border-y">
          <JsonTree node={node} caption="definition" />
        </div>
      )}
    </div>
  );
}
