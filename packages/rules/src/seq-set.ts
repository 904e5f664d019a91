const BITS = 30;

/** A set of entries that takes about a byte for each when they lie close together. */
export class SeqSet {
  private readonly words = new Map<number, number>();

  add(seq: number): void {
    const word = Math.floor(seq / BITS);
    this.words.set(word, (this.words.get(word) ?? 0) | (1 << (seq % BITS)));
  }

  has(seq: number): boolean {
    return ((this.words.get(Math.floor(seq / BITS)) ?? 0) & (1 << (seq % BITS))) !== 0;
  }

  *[Symbol.iterator](): Generator<number> {
    for (const [word, bits] of this.words) {
      for (let bit = 0; bit < BITS; bit++) if (bits & (1 << bit)) yield word * BITS + bit;
    }
  }
}
