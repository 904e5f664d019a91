const CHUNK_BITS = 14;
const CHUNK_LENGTH = 1 << CHUNK_BITS;
const LONGEST_WORD = 500;
const MOST_WORDS = 50_000;

type Chunk = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/** One number for each entry, zero until set. It grows in chunks, so nothing is copied and a sparse one stays small. */
export class Column {
  private readonly chunks: (Chunk | undefined)[] = [];

  constructor(private readonly ChunkType: new (length: number) => Chunk) {}

  get(seq: number): number {
    return this.chunks[seq >>> CHUNK_BITS]?.[seq & (CHUNK_LENGTH - 1)] ?? 0;
  }

  set(seq: number, value: number): void {
    this.chunks[seq >>> CHUNK_BITS] ??= new this.ChunkType(CHUNK_LENGTH);
    (this.chunks[seq >>> CHUNK_BITS] as Chunk)[seq & (CHUNK_LENGTH - 1)] = value;
  }
}

/** A column of values that repeat, each kept once. */
export class WordColumn<Word extends string = string> {
  private readonly codes: Column;
  private readonly words: (Word | undefined)[] = [undefined];
  private readonly codeOf = new Map<Word | undefined, number>([[undefined, 0]]);

  constructor(ChunkType: new (length: number) => Chunk) {
    this.codes = new Column(ChunkType);
  }

  get(seq: number): Word | undefined {
    return this.words[this.codes.get(seq)];
  }

  /** Whether the word is known, or is short enough and there is room for one more. */
  admits(word: Word): boolean {
    return this.codeOf.has(word) || (word.length <= LONGEST_WORD && this.words.length < MOST_WORDS);
  }

  set(seq: number, word: Word | undefined): void {
    let code = this.codeOf.get(word);
    if (code === undefined) {
      code = this.words.push(word) - 1;
      this.codeOf.set(word, code);
    }
    if (code !== this.codes.get(seq)) this.codes.set(seq, code);
  }
}

/** A column that points at other entries. */
export class LinkColumn {
  private readonly links = new Column(Uint32Array);

  get(seq: number): number | undefined {
    const link = this.links.get(seq);
    return link === 0 ? undefined : link - 1;
  }

  set(seq: number, target: number | undefined): void {
    this.links.set(seq, target === undefined ? 0 : target + 1);
  }
}
