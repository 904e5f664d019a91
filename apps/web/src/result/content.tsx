import type { JsonNode } from '@mcp-inspector/json';
import { blocksOf, repeatsItself, wrappedValue } from '@mcp-inspector/log';
import { ChevronDown, ChevronRight, Link2 } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { ask } from '../proxy/link.ts';
import { goToItem } from '../state/catalog.ts';
import { canSend, useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { ExternalLink, isWebUrl } from '../ui/external-link.tsx';
import { formatCount } from '../ui/format.ts';
import { Empty } from '../ui/notice.tsx';
import { BinaryView } from '../viewers/binary-view.tsx';
import { JsonTree } from '../viewers/json-tree.tsx';
import { JsonView, SmartText } from '../viewers/value-view.tsx';

const FIRST_PARTS = 12;
const PARTS_PER_FRAME = 40;
const PARTS_UNASKED = 1000;
/** Comparing the two halves of a longer result would hold up its first paint. */
const LONGEST_COMPARED = 100_000;

const PART_VIEWS = { content: Block, contents: Contents, messages: Message };

/** The result of a tool, a read or a prompt. */
export function Content({ result }: { result: JsonNode }): ReactElement {
  const structured = result.get('structuredContent');
  const isRepeated = useMemo(() => result.end - result.start <= LONGEST_COMPARED && repeatsItself(result), [result]);
  const field = (['content', 'contents', 'messages'] as const).find((name) => result.get(name)?.kind === 'array');
  const parts = field ? result.items(field) : [];
  if (!field && !structured)
    return <JsonTree node={result} caption={<Badge tone="warning">a result with no content</Badge>} />;
  if (parts.length === 0 && !structured) return <Empty>The call finished, and its result is empty.</Empty>;
  const data = structured && <JsonView node={structured} caption="structured" />;
  const blocks = field && <Parts parts={parts} field={field} />;
  // A wrapped string reads better as text.
  const isText = isRepeated && structured && wrappedValue(structured)?.kind === 'string';
  return (
    <div className="divide-y">
      {result.string('description') && <p className="px-3 py-2 text-muted text-sm">{result.string('description')}</p>}
      {isText ? blocks : data}
      {isRepeated ? (
        <Repeat label={isText ? 'The same as structured content' : 'The same as text'}>{isText ? data : blocks}</Repeat>
      ) : (
        blocks
      )}
    </div>
  );
}

function Repeat({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button
        look="quiet"
        icon={isOpen ? ChevronDown : ChevronRight}
        className="m-1"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
      </Button>
      {isOpen && children}
    </div>
  );
}

/** The first parts paint at once, and the others follow frame by frame. */
function Parts({ parts, field }: { parts: readonly JsonNode[]; field: keyof typeof PART_VIEWS }): ReactElement {
  const [count, setCount] = useState(FIRST_PARTS);
  const [limit, setLimit] = useState(PARTS_UNASKED);
  useEffect(() => {
    if (count >= Math.min(parts.length, limit)) return;
    const frame = requestAnimationFrame(() => setTimeout(() => setCount(Math.min(limit, count + PARTS_PER_FRAME))));
    return () => cancelAnimationFrame(frame);
  }, [count, limit, parts]);
  return (
    <>
      {parts.slice(0, count).map((node) => (
        <Part key={node.key} node={node} field={field} />
      ))}
      {count >= limit && parts.length > limit && (
        <div className="p-3">
          <Button onClick={() => setLimit(limit + PARTS_UNASKED)}>
            Show more of the {formatCount(parts.length)} parts
          </Button>
        </div>
      )}
    </>
  );
}

const Part = memo(function Part({ node, field }: { node: JsonNode; field: keyof typeof PART_VIEWS }): ReactElement {
  const View = PART_VIEWS[field];
  return (
    <div
      className={Number(node.key) < FIRST_PARTS ? '' : '[contain-intrinsic-size:auto_54px] [content-visibility:auto]'}
    >
      <View node={node} />
    </div>
  );
});

interface PartProps {
  node: JsonNode;
  /** Stands before the part's own caption. */
  lead?: ReactNode;
}

const Caption = ({ lead, children }: { lead?: ReactNode; children: ReactNode }): ReactElement => (
  <>
    {lead}
    <span className="truncate">{children}</span>
  </>
);

const useString = (node: JsonNode, key: string): string | undefined => useMemo(() => node.string(key), [node, key]);

function Block({ node, lead }: PartProps): ReactElement {
  const [type, text, data] = [useString(node, 'type'), useString(node, 'text'), useString(node, 'data')];
  const caption = <Caption lead={lead}>{type}</Caption>;
  const [resource, uri] = [node.get('resource'), node.string('uri')];
  if (type === 'text' && text !== undefined) return <SmartText text={text} caption={caption} />;
  if ((type === 'image' || type === 'audio') && data !== undefined)
    return <BinaryView base64={data} mimeType={node.string('mimeType')} caption={caption} />;
  if (type === 'resource' && resource) return <Contents node={resource} lead={lead} />;
  if (type === 'resource_link' && uri !== undefined) return <ResourceLink uri={uri} node={node} lead={lead} />;
  const isToolUse = type === 'tool_use' || type === 'tool_result';
  return <JsonTree node={node} caption={isToolUse ? caption : <Unknown lead={lead} what="block" />} />;
}

const Unknown = ({ lead, what }: { lead?: ReactNode; what: string }): ReactElement => (
  <>
    {lead}
    <Badge tone="warning">unknown or malformed {what}, shown raw</Badge>
  </>
);

function Contents({ node, lead }: PartProps): ReactElement {
  const [text, blob, uri, mimeType] = [
    useString(node, 'text'),
    useString(node, 'blob'),
    node.string('uri'),
    node.string('mimeType'),
  ];
  const caption = (
    <Caption lead={lead}>
      <span className="font-mono">{uri}</span>
    </Caption>
  );
  if (text !== undefined) return <SmartText text={text} mimeType={mimeType} caption={caption} />;
  if (blob !== undefined)
    return (
      <BinaryView
        base64={blob}
        mimeType={mimeType}
        name={uri
          ?.replace(/[?#].*/, '')
          .split('/')
          .at(-1)}
        caption={caption}
      />
    );
  return <JsonTree node={node} caption={<Unknown lead={lead} what="contents" />} />;
}

export function Message({ node }: PartProps): ReactElement {
  const role = node.string('role');
  const lead = <Badge tone={role === 'user' ? 'accent' : 'plain'}>{role ?? 'no role'}</Badge>;
  if (!node.get('content')) return <JsonTree node={node} caption={<Unknown what="message" />} />;
  return (
    <>
      {blocksOf(node).map((block) => (
        <Block key={block.start} node={block} lead={lead} />
      ))}
    </>
  );
}

function ResourceLink({ uri, node, lead }: PartProps & { uri: string }): ReactElement {
  const session = useSession();
  function open(): void {
    goToItem(session.id, 'resources', uri);
    // Its outcome shows in the result pane that this leads to.
    ask('runs/start', { session: session.id, method: 'resources/read', subject: uri }).catch(() => {});
  }
  return (
    <div className="flex flex-wrap items-center gap-x-2 px-3 py-2 text-sm">
      {lead}
      <Link2 size={14} className="text-muted" aria-hidden />
      <button
        type="button"
        className="link wrap-anywhere text-left font-mono"
        title="Read this resource"
        disabled={!canSend(session)}
        onClick={open}
      >
        {uri}
      </button>
      <span className="text-muted">
        {[node.string('name'), node.string('description'), node.string('mimeType')].filter(Boolean).join(' · ')}
      </span>
      {isWebUrl(uri) && <ExternalLink href={uri}>Open on the web</ExternalLink>}
    </div>
  );
}
