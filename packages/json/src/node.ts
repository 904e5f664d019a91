import { formatJson } from './format.ts';
import { endOfValidScalar, OPEN_ARRAY, OPEN_OBJECT, Scanner, skipSpace, type Tape } from './scan.ts';
import { type Json, type JsonPath, numberFrom, RawJson } from './value.ts';

export type JsonKind = 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null';

/** Deeper values stay text: in `value()`, in a tree and in a diff. */
export const MAX_DEPTH = 1000;

const KINDS: Record<string, JsonKind> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

interface Source {
  text: string;
  tape: Tape;
}

/**
 * One value inside JSON text, read only as far as it is asked for. It keeps what `JSON.parse` loses: the digits of
 * numbers, the order of keys, and repeated keys.
 */
export class JsonNode {
  private members: JsonNode[] | undefined;

  private constructor(
    private readonly source: Source,
    readonly start: number,
    readonly end: number,
    private readonly tapeIndex: number,
    /** Its key or index in the parent. */
    readonly key: string | number | undefined,
  ) {}

  /** Throws a `JsonSyntaxError` that names the line and column. */
  static parse(text: string): JsonNode {
    const scanner = new Scanner(text);
    while (!scanner.advance());
    return JsonNode.root(text, scanner.tape);
  }

  /** As `parse`, awaiting `pause` between slices so that a large text doesn't hold the thread. */
  static async parseInSlices(text: string, pause: () => Promise<void>): Promise<JsonNode> {
    const scanner = new Scanner(text);
    while (!scanner.advance()) await pause();
    return JsonNode.root(text, scanner.tape);
  }

  private static root(text: string, tape: Tape): JsonNode {
    return new JsonNode({ text, tape }, skipSpace(text, 0), text.trimEnd().length, 0, undefined);
  }

  get kind(): JsonKind {
    return KINDS[this.source.text.charAt(this.start)] ?? 'number';
  }

  get isContainer(): boolean {
    return this.kind === 'object' || this.kind === 'array';
  }

  /** Exactly as it was written. */
  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  /** The whole text that `start` and `end` point into. */
  get document(): string {
    return this.source.text;
  }

  get children(): readonly JsonNode[] {
    this.members ??= this.isContainer ? this.readMembers() : [];
    return this.members;
  }

  /** Of repeated keys the last one counts, as in `JSON.parse`. */
  get(...path: JsonPath): JsonNode | undefined {
    let node: JsonNode | undefined = this;
    for (const step of path) {
      node = node?.kind === 'array' ? node.children[Number(step)] : node?.children.findLast(({ key }) => key === step);
    }
    return node;
  }

  /** The string at `path`, or undefined if something else is there. */
  string(...path: JsonPath): string | undefined {
    const node = this.get(...path);
    return node?.kind === 'string' ? JSON.parse(node.text) : undefined;
  }

  /** The elements of the array at `path`, or none if something else is there. */
  items(...path: JsonPath): readonly JsonNode[] {
    const node = this.get(...path);
    return node?.kind === 'array' ? node.children : [];
  }

  /** For splicing into other JSON with `stringify`, changed in nothing but white space. */
  raw(): RawJson {
    return new RawJson(formatJson(this.text, 0));
  }

  value(depth = 0): Json {
    if (this.kind === 'number') return numberFrom(this.text);
    if (!this.isContainer) return JSON.parse(this.text);
    if (depth >= MAX_DEPTH) return this.raw();
    const members = this.members ?? this.readMembers();
    if (this.kind === 'array') return members.map((member) => member.value(depth + 1));
    return Object.fromEntries(members.map((member) => [member.key, member.value(depth + 1)]));
  }

  private readMembers(): JsonNode[] {
    const { text, tape } = this.source;
    const keyed = this.kind === 'object';
    const members: JsonNode[] = [];
    let tapeIndex = this.tapeIndex + 1;
    let at = skipSpace(text, this.start + 1);
    while (at < this.end - 1) {
      let key: string | number = members.length;
      if (keyed) {
        const keyEnd = endOfValidScalar(text, at);
        key = JSON.parse(text.slice(at, keyEnd));
        at = skipSpace(text, skipSpace(text, keyEnd) + 1);
      }
      const code = text.charCodeAt(at);
      const nested = code === OPEN_ARRAY || code === OPEN_OBJECT;
      const end = nested ? (tape[tapeIndex * 2] as number) : endOfValidScalar(text, at);
      members.push(new JsonNode(this.source, at, end, tapeIndex, key));
      if (nested) tapeIndex = tape[tapeIndex * 2 + 1] as number;
      at = skipSpace(text, skipSpace(text, end) + 1);
    }
    return members;
  }
}

/** `JSON.parse` that keeps every number's digits. */
export function parse(text: string): Json {
  return JsonNode.parse(text).value();
}
