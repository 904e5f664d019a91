import { formatJson, type JsonNode } from '@mcp-inspector/json';
import { ChevronDown, ChevronRight, Download } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CopyButton, download } from '../ui/copy.tsx';
import { formatCount } from '../ui/format.ts';
import { rowAfterKey, VirtualList } from '../ui/virtual-list.tsx';
import { useFind } from './find.tsx';
import { TextView } from './text-view.tsx';
import { canOpen, initiallyOpen, pathToOffset, previewOf, type TreeRow, visibleRows } from './tree-rows.ts';
import { VIEWER_MAX_HEIGHT, ViewerBar, type ViewerProps } from './viewer-bar.tsx';

const ROW_HEIGHT = 20;
const INDENT_PX = 14;
/** A tree this small is read at a glance, and needs no search. */
const SMALL = 600;
/** A longer value may not fit its row, so picking the row shows it whole. */
const SURELY_FITS = 40;

type TreeProps = ViewerProps & { node: JsonNode };

/** A JSON value of any size, with its own digits and its own order of keys. */
export function JsonTree(props: TreeProps): ReactElement {
  const [shown, setShown] = useState({ node: props.node, generation: 0 });
  if (shown.node !== props.node) setShown({ node: props.node, generation: shown.generation + 1 });
  return <Tree key={shown.generation} {...props} />;
}

function Tree({ node: root, caption }: TreeProps): ReactElement {
  const id = useId();
  const [open, setOpen] = useState(() => initiallyOpen(root));
  const [picked, setPicked] = useState<JsonNode>();
  const rows = useMemo(() => visibleRows(root, open), [root, open]);
  const position = useMemo(() => (picked ? rows.findIndex(({ node }) => node === picked) : -1), [rows, picked]);
  const [findBox, match] = useFind(useMemo(() => root.text, [root]));

  useEffect(() => {
    if (!match) return;
    const path = pathToOffset(root, root.start + match.start);
    setPicked(path.pop());
    setOpen((before) => new Set([...before, ...path.map(({ start }) => start)]));
  }, [root, match]);

  function toggle({ start }: JsonNode): void {
    const next = new Set(open);
    if (!next.delete(start)) next.add(start);
    setOpen(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[position];
    const next = rowAfterKey(event, position, rows.length);
    if (next !== undefined) return setPicked(rows[next]?.node);
    if (!row || !['ArrowLeft', 'ArrowRight'].includes(event.key)) return;
    event.preventDefault();
    const isOpen = open.has(row.node.start);
    if (canOpen(row) && isOpen === (event.key === 'ArrowLeft')) toggle(row.node);
    else if (event.key === 'ArrowLeft')
      setPicked(rows.findLast(({ depth }, index) => index < position && depth < row.depth)?.node ?? picked);
  }

  const pickedRow = rows[position];
  const showsWhole = pickedRow && !canOpen(pickedRow) && pickedRow.node.end - pickedRow.node.start > SURELY_FITS;
  const isLarge = root.end - root.start > SMALL;
  return (
    <div>
      <ViewerBar caption={caption}>
        {isLarge && findBox}
        <CopyButton
          label={picked ? 'Copy the picked value' : 'Copy JSON'}
          text={() => formatJson((picked ?? root).text)}
        />
        {isLarge && <IconButton icon={Download} label="Save JSON" onClick={() => download('value.json', root.text)} />}
      </ViewerBar>
      <VirtualList
        role="tree"
        aria-label="JSON"
        aria-activedescendant={pickedRow && `${id}-${position}`}
        count={rows.length}
        rowHeight={ROW_HEIGHT}
        reveal={position}
        onKeyDown={onKeyDown}
        style={{ maxHeight: showsWhole ? '55cqh' : VIEWER_MAX_HEIGHT }}
        className="mb-2 font-mono text-sm"
        renderRow={(index) => {
          const row = rows[index] as TreeRow;
          const pick = (): void => {
            setPicked(row.node);
            if (canOpen(row)) toggle(row.node);
          };
          return (
            <Row
              key={row.node.start}
              id={`${id}-${index}`}
              row={row}
              isOpen={open.has(row.node.start)}
              isPicked={index === position}
              onClick={pick}
            />
          );
        }}
      />
      {showsWhole && (
        <div className="border-t bg-panel">
          <TextView
            text={pickedRow.node.string() ?? pickedRow.node.text}
            caption={<span className="truncate font-mono">{pickedRow.node.key}</span>}
          />
        </div>
      )}
    </div>
  );
}

export const valueColour = ({ kind, isContainer }: JsonNode): string =>
  isContainer ? 'text-muted' : kind === 'string' ? 'text-string' : 'text-literal';

function Row({
  id,
  row,
  isOpen,
  isPicked,
  onClick,
}: {
  id: string;
  row: TreeRow;
  isOpen: boolean;
  isPicked: boolean;
  onClick(): void;
}): ReactElement {
  const { node, depth } = row;
  const opens = canOpen(row);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const size = (): string => formatCount(node.children.length);
  return (
    <div
      id={id}
      role="treeitem"
      tabIndex={-1}
      aria-level={depth + 1}
      aria-expanded={opens ? isOpen : undefined}
      aria-selected={isPicked}
      onClick={onClick}
      style={{ paddingLeft: 8 + depth * INDENT_PX }}
      className="flex h-5 cursor-default items-center whitespace-pre pr-3 outline-none hover:bg-hover aria-selected:bg-selected"
    >
      <span className="w-4 shrink-0 text-muted">{opens && <Chevron size={12} aria-hidden />}</span>
      {depth > 0 && (
        <span
          className={`max-w-[60%] shrink-0 overflow-hidden text-ellipsis ${typeof node.key === 'number' ? 'text-muted' : ''}`}
        >
          {String(node.key).slice(0, 200)}:{' '}
        </span>
      )}
      <span className={`overflow-hidden text-ellipsis ${valueColour(node)}`}>
        {opens && isOpen ? (node.kind === 'array' ? `[${size()}]` : `{${size()}}`) : previewOf(node)}
      </span>
    </div>
  );
}
