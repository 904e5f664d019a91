import { formatJson, type JsonNode } from '@mcp-inspector/json';
import { type ReactElement, useMemo } from 'react';
import { CopyButton } from '../ui/copy.tsx';
import { plural } from '../ui/format.ts';
import { VirtualList } from '../ui/virtual-list.tsx';
import { useFind } from './find.tsx';
import { valueColour } from './json-tree.tsx';
import { previewOf } from './tree-rows.ts';
import { VIEWER_MAX_HEIGHT, ViewerBar, type ViewerProps } from './viewer-bar.tsx';

const ROW_HEIGHT = 22;
const SAMPLED_ROWS = 100;
const MOST_COLUMNS = 30;
const WIDEST_COLUMN = 40;

/** The array of objects that a value is, or that is its only member. */
export function tableIn(node: JsonNode): JsonNode | undefined {
  const array = node.kind === 'object' && node.children.length === 1 ? node.children[0] : node;
  const rows = array?.kind === 'array' ? array.children : [];
  return rows.length > 0 && rows.every(({ kind }) => kind === 'object') ? array : undefined;
}

/** The widths in characters of the columns that the first rows have. */
function columnsOf(rows: readonly JsonNode[]): Map<string, number> {
  const widths = new Map<string, number>();
  for (const { key, start, end } of rows.slice(0, SAMPLED_ROWS).flatMap(({ children }) => children)) {
    const name = String(key);
    if (widths.has(name) || widths.size < MOST_COLUMNS)
      widths.set(name, Math.min(WIDEST_COLUMN, Math.max(widths.get(name) ?? name.length, end - start)));
  }
  return widths;
}
export function JsonTable({ array, caption }: ViewerProps & { array: JsonNode }): ReactElement {
  const rows = array.children;
  const widths = useMemo(() => columnsOf(rows), [rows]);
  const [findBox, match] = useFind(useMemo(() => array.text, [array]));
  const found = match && rows.findIndex(({ end }) => array.start + match.start < end);
  const cell = 'shrink-0 box-content overflow-hidden text-ellipsis whitespace-pre pl-3';
  return (
    <div>
      <ViewerBar
        caption={
          <>
            {caption}
            <span className="truncate">
              {[array.key, plural(rows.length, 'row')]
                .filter((part) => typeof part === 'string' && part !== 'structuredContent')
                .join(', ')}
            </span>
          </>
        }
      >
        {rows.length > 10 && findBox}
        <CopyButton label="Copy JSON" text={() => formatJson(array.text)} />
      </ViewerBar>
      <VirtualList
        role="table"
        aria-label="Rows"
        aria-rowcount={rows.length + 1}
        count={rows.length}
        rowHeight={ROW_HEIGHT}
        reveal={found}
        style={{ maxHeight: VIEWER_MAX_HEIGHT }}
        className="mb-2 font-mono text-sm"
        header={
          <div role="row" className="flex h-[22px] items-center border-y bg-panel pr-3 text-muted">
            {[...widths].map(([name, width]) => (
              <span key={name} role="columnheader" className={cell} style={{ width: `${width + 1}ch` }}>
                {name}
              </span>
            ))}
          </div>
        }
        renderRow={(index) => {
          const row = rows[index] as JsonNode;
          const others = row.children.filter(({ key }) => !widths.has(String(key)));
          return (
            <div
              key={index}
              role="row"
              aria-rowindex={index + 2}
              className={`flex h-[22px] w-max min-w-full items-center pr-3 hover:bg-hover ${index === found ? 'bg-selected' : ''}`}
            >
              {[...widths].map(([name, width]) => {
                const value = row.get(name);
                return (
                  <span
                    key={name}
                    role="cell"
                    title={value && previewOf(value)}
                    className={`${cell} ${value ? valueColour(value) : ''}`}
                    style={{ width: `${width + 1}ch` }}
                  >
                    {value && previewOf(value)}
                  </span>
                );
              })}
              {others.length > 0 && (
                <span role="cell" className={`${cell} text-muted`}>
                  {others
                    .slice(0, MOST_COLUMNS)
                    .map((member) => `${member.key}: ${previewOf(member)}`)
                    .join(', ')}
                </span>
              )}
            </div>
          );
        }}
      />
    </div>
  );
}
