import { JsonNode, JsonSyntaxError } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';
import { createScanner } from 'jsonc-parser';

/** JSON as people write it, with comments and trailing commas. An offset means the same in each of its texts. */
export class Document {
  /** The text with spaces in place of its comments. */
  readonly bare: string;
  readonly root: JsonNode;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    const { comments, trailingCommas } = extrasIn(text);
    this.bare = blanked(text, comments);
    try {
      this.root = JsonNode.parse(blanked(this.bare, trailingCommas));
    } catch (error) {
      if (!(error instanceof JsonSyntaxError)) throw error;
      throw new UsageError(`${path} is not valid JSON. ${error.message}.`);
    }
  }

  /** The error for something that is wrong with this value. */
  fault(node: JsonNode, message: string): UsageError {
    return new UsageError(`${this.path}, line ${this.text.slice(0, node.start).split(/\r\n?|\n/).length}: ${message}`);
  }
}

type Span = [start: number, end: number];

function extrasIn(text: string): { comments: Span[]; trailingCommas: Span[] } {
  const [comments, trailingCommas]: [Span[], Span[]] = [[], []];
  const scanner = createScanner(text);
  let [previous, beforePrevious, previousStart] = ['', '', 0];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const first = text.charAt(start);
    if (first === '/' && end > start + 1 && !scanner.getTokenError()) {
      comments.push([start, end]);
    } else if (first.trim()) {
      const closes = first === ']' || first === '}';
      if (closes && previous === ',' && !'[{'.includes(beforePrevious)) {
        trailingCommas.push([previousStart, previousStart + 1]);
      }
      [previous, beforePrevious, previousStart] = [first, previous, start];
    }
  }
  return { comments, trailingCommas };
}

function blanked(text: string, spans: readonly Span[]): string {
  return applyEdits(
    text,
    spans.map(([start, end]) => ({ start, end, text: text.slice(start, end).replace(/[^\r\n]/g, ' ') })),
  );
}

/** Replaces the text from `start` to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits at one place are made in the order given. jsonc-parser's own copies the whole text for each edit. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [edited, copied] = ['', 0];
  for (const edit of edits.toSorted((first, second) => first.start - second.start)) {
    edited += text.slice(copied, edit.start) + edit.text;
    copied = Math.max(copied, edit.end);
  }
  return edited + text.slice(copied);
}
