import { patternOf, spellingsOf, withPlainLetters } from './secret-spellings.ts';

/** Up to here one regular expression is fastest. It would take ever longer to compile again for each new secret. */
const FEW = 128;
const ANCHOR_LENGTH = 8;
/** Letters that no encoder escapes. */
const ANCHORS = new RegExp(`(?=([\\w-]{${ANCHOR_LENGTH}}))`, 'g');

/** Four bits a letter, so that only the last eight letters count. */
const rolled = (hash: number, letter: number): number => ((hash << 4) + letter) & 0x3fffffff;
const hashOf = (anchor: string): number => [...anchor].reduce((hash, letter) => rolled(hash, letter.charCodeAt(0)), 0);

/**
 * Finds secrets in text, in a time that doesn't grow with their number: behind a load balancer that sets a new cookie
 * in each response, there are thousands.
 */
export class SecretFinder {
  private readonly secrets = new Set<string>();
  private readonly few: string[] = [];
  private anyOfFew: RegExp | undefined;
  /** The others, each under the hash of a piece of it that is its own. */
  private readonly anchored = new Map<number, string>();
  private readonly patterns = new Map<string, RegExp>();

  constructor(secrets: Iterable<string> = []) {
    this.learn(secrets);
  }

  learn(secrets: Iterable<string>): void {
    for (const secret of secrets) {
      if (this.secrets.has(secret)) continue;
      this.secrets.add(secret);
      for (const spelling of spellingsOf(secret)) {
        if (this.few.length >= FEW && this.anchor(spelling)) continue;
        this.few.push(spelling);
        this.anyOfFew = undefined;
      }
    }
  }

  /** The spellings that stand in a text, longest first. */
  find(text: string): string[] {
    if (this.few.length === 0) return [];
    const plain = withPlainLetters(text);
    const found = plain === text ? this.findAsIs(text) : [...this.findAsIs(text), ...this.findAsIs(plain)];
    return found.sort((a, b) => b.length - a.length);
  }

  private findAsIs(text: string): string[] {
    this.anyOfFew ??= new RegExp(this.few.map(patternOf).join('|'));
    const hasOneOfFew = this.anyOfFew.test(text);
    if (!hasOneOfFew && this.anchored.size === 0) return [];
    const candidates = new Set(hasOneOfFew ? this.few : []);
    for (let at = 0, hash = 0; this.anchored.size > 0 && at < text.length; at++) {
      hash = rolled(hash, text.charCodeAt(at));
      const spelling = this.anchored.get(hash);
      if (spelling?.includes(text.slice(at + 1 - ANCHOR_LENGTH, at + 1))) candidates.add(spelling);
    }
    return [...candidates].filter((spelling) => this.patternFor(spelling).test(text));
  }

  private anchor(spelling: string): boolean {
    const hashes = Array.from(spelling.matchAll(ANCHORS), ([, anchor]) => hashOf(anchor as string));
    // From the middle on, since cookies and tokens of one kind start and end alike.
    const isFree = (hash: number): boolean => !this.anchored.has(hash);
    const hash = hashes.slice(hashes.length >> 1).find(isFree) ?? hashes.find(isFree);
    if (hash !== undefined) this.anchored.set(hash, spelling);
    return hash !== undefined;
  }

  private patternFor(spelling: string): RegExp {
    if (!this.patterns.has(spelling)) this.patterns.set(spelling, new RegExp(patternOf(spelling)));
    return this.patterns.get(spelling) as RegExp;
  }
}
