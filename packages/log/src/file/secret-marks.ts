import { anyOf, spellingsOf, withPlainLetters } from '../secret-spellings.ts';

/**
 * A log keeps messages exact, and may be shared by another process than its writer, which was never told the secrets.
 * So the first line that holds a secret names it. One that the traffic never shows is never written.
 */
export class SecretMarks {
  private readonly known = new Set<string>();
  private unseen: string[] = [];
  private any: RegExp | undefined;

  learn(secrets: readonly string[]): void {
    const fresh = secrets.filter((secret) => !this.known.has(secret));
    for (const secret of fresh) this.known.add(secret);
    if (fresh.length > 0) this.lookFor([...this.unseen, ...spellingsOf(fresh)]);
  }

  /** An entry's line, with `secrets` added if it needs that. */
  mark(line: string): string {
    if (!this.any) return line;
    const text = withPlainLetters(line);
    if (!this.any.test(text)) return line;
    const found = this.unseen.filter((spelling) => anyOf([spelling]).test(text));
    this.lookFor(this.unseen.filter((spelling) => !found.includes(spelling)));
    return `{"secrets":${JSON.stringify(found)},${line.slice(1)}`;
  }

  private lookFor(spellings: string[]): void {
    this.unseen = spellings;
    this.any = spellings.length > 0 ? anyOf(spellings) : undefined;
  }
}
