import { type JsonNode, MAX_DEPTH } from '@mcp-inspector/json';

/** About how many rows a tree opens by itself. */
const OPEN_BUDGET = 300;
const DEEPEST_OPENED = 20;

export interface TreeRow {
  node: JsonNode;
  depth: number;
}

export const canOpen = ({ node, depth }: TreeRow): boolean =>
  node.isContainer &&
  depth < MAX_DEPTH &&
  /[^\s\]}]/.test(node.document.slice(node.start + 1, Math.min(node.end, node.start + 200)));

/** Opens level by level, as long as the rows stay few. A container is known by where it starts. */
export function initiallyOpen(root: JsonNode): Set<number> {
  const open = new Set<number>();
  let level = [root];
  for (let depth = 0, rows = 0; level.length > 0 && rows < OPEN_BUDGET && depth < DEEPEST_OPENED; depth++) {
    const next: JsonNode[] = [];
    for (const node of level) {
      if (!node.isContainer || node.key === '_meta' || rows >= OPEN_BUDGET) continue;
      open.add(node.start);
      rows += node.children.length;
      if (rows < OPEN_BUDGET) next.push(...node.children);
    }
    level = next;
  }
  return open;
}

export function visibleRows(root: JsonNode, open: ReadonlySet<number>): TreeRow[] {
  const rows: TreeRow[] = [];
  const add = (node: JsonNode, depth: number): void => {
    rows.push({ node, depth });
    if (open.has(node.start) && depth < MAX_DEPTH) for (const child of node.children) add(child, depth + 1);
  };
  add(root, 0);
  return rows;
}

/** From the root down to the value at an offset of the text. A member's key counts as part of it. */
export function pathToOffset(root: JsonNode, offset: number): JsonNode[] {
  const path = [root];
  for (let node: JsonNode | undefined = root; node && offset > node.start && path.length <= MAX_DEPTH; ) {
    node = node.children.find(({ end }) => offset < end);
    if (node) path.push(node);
  }
  return path;
}

const PREVIEW_LENGTH = 300;

/** The start of a value's own text, on one line. */
export function previewOf({ document, start, end }: JsonNode): string {
  const text = document.slice(start, Math.min(end, start + PREVIEW_LENGTH)).replace(/\s*\n\s*/g, ' ');
  return end - start > PREVIEW_LENGTH ? `${text}…` : text;
}
