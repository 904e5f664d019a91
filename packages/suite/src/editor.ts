import { diffJson, formatJson, type JsonNode, MAX_DEPTH } from '@mcp-inspector/json';
import { applyEdits, type Document, type Edit } from './document.ts';

/** A member to write: JSON text, and its key if it goes into an object. */
export interface Member {
  key?: string;
  text: string;
}

/** Longer than any indent that we write, and a bound on the search in a file that is all one line. */
const LONGEST_LINE_START = 400;

/**
 * Changes values in a document, and leaves its comments, its layout and all other values as they are. jsonc-parser's
 * `modify` would round numbers, and take the comments beside a member that it removes.
 */
export class Editor {
  private readonly edits: Edit[] = [];
  private readonly lineEnd: string;
  private readonly indentStep: string;

  constructor(private readonly document: Document) {
    this.lineEnd = /\r\n?|\n/.exec(document.text)?.[0] ?? '\n';
    this.indentStep = /^[ \t]+(?=["{])/m.exec(document.text)?.[0] ?? '  ';
  }

  get text(): string {
    return applyEdits(this.document.text, this.edits);
  }

  /** Makes `node` equal to `value`, touching only the parts that differ. */
  rewrite(node: JsonNode, value: JsonNode, depth = 0): void {
    if (node.kind !== value.kind || !node.isContainer || depth >= MAX_DEPTH) {
      if (diffJson(node, value).next().done) return;
      this.edits.push({ start: node.start, end: node.end, text: this.layOut(value.text, this.indentAt(node.start)) });
      return;
    }
    const [old, fresh] = [node, value].map(({ children }) => new Map(children.map((child) => [child.key, child])));
    for (const [key, child] of old ?? []) {
      const wanted = fresh?.get(key);
      if (wanted) this.rewrite(child, wanted, depth + 1);
    }
    const added = [...(fresh?.values() ?? [])].filter(({ key }) => !old?.has(key));
    this.change(
      node,
      added.map(({ key, text }) => ({ key: typeof key === 'string' ? key : undefined, text })),
      ({ key }) => !fresh?.has(key),
    );
  }

  /** Adds members at the end of an object or array, and takes others out. Call it at most once for each container. */
  change(container: JsonNode, added: readonly Member[], isRemoved: (child: JsonNode) => boolean = () => false): void {
    const { children } = container;
    const last = children.at(-1);
    const endsInComma = last !== undefined && this.commaAfter(last) !== undefined;
    let [lastKept, from] = [undefined as JsonNode | undefined, container.start + 1];
    for (const child of children) {
      const comma = this.commaAfter(child);
      if (isRemoved(child)) this.remove(this.nextToken(from), child.end, comma);
      else lastKept = child;
      from = (comma ?? child.end) + 1;
    }
    const comma = lastKept && this.commaAfter(lastKept);
    if (lastKept && comma === undefined && added.length > 0) this.insert(lastKept.end, ',');
    if (comma !== undefined && added.length === 0 && !endsInComma) this.cut(comma, comma + 1);
    if (added.length > 0) this.append(container, added, endsInComma);
  }

  private append(container: JsonNode, members: readonly Member[], endsInComma: boolean): void {
    const { text } = this.document;
    const outer = this.indentAt(container.start);
    const inner = outer + this.indentStep;
    const lines = members.map(
      ({ key, text: value }) =>
        `${this.lineEnd}${inner}${key === undefined ? '' : `${JSON.stringify(key)}: `}${this.layOut(value, inner)}`,
    );
    // The new members go after any comment, so that it stays beside what it is about.
    const closer = container.end - 1;
    let start = closer;
    while (!text.charAt(start - 1).trim()) start--;
    const written = `${lines.join(',')}${endsInComma ? ',' : ''}${this.lineEnd}${outer}`;
    this.edits.push({ start, end: closer, text: written });
  }

  private remove(start: number, end: number, comma: number | undefined): void {
    const { text } = this.document;
    const stop = comma === end ? end + 1 : end;
    const lineStart = /(?:\r\n?|\n)[ \t]*$/.exec(text.slice(Math.max(0, start - LONGEST_LINE_START), start))?.[0];
    const hasOwnLine = lineStart !== undefined && /[\r\n]/.test(text.charAt(stop));
    this.cut(hasOwnLine ? start - lineStart.length : start, stop);
    if (comma !== undefined && comma !== end) this.cut(comma, comma + 1);
  }

  private insert(at: number, text: string): void {
    this.edits.push({ start: at, end: at, text });
  }

  private cut(start: number, end: number): void {
    this.edits.push({ start, end, text: '' });
  }

  private nextToken(from: number): number {
    const token = /\S/g;
    token.lastIndex = from;
    return token.exec(this.document.bare)?.index ?? from;
  }

  private commaAfter({ end }: JsonNode): number | undefined {
    const at = this.nextToken(end);
    return this.document.bare[at] === ',' ? at : undefined;
  }

  private indentAt(offset: number): string {
    const before = this.document.text.slice(Math.max(0, offset - LONGEST_LINE_START), offset);
    return /[\r\n]([ \t]*)[^\r\n]*$/.exec(before)?.[1] ?? '';
  }

  private layOut(json: string, indent: string): string {
    return formatJson(json, 1).replace(
      /\n( *)/g,
      (_, levels: string) => this.lineEnd + indent + this.indentStep.repeat(levels.length),
    );
  }
}
