import { SecretFinder } from '../secret-finder.ts';

/**
 * A log keeps messages exact, and may be shared by another process than its writer, which was never told the secrets.
 * So the first line that holds a secret names it. One that the traffic never shows is never written.
 */
export class SecretMarks extends SecretFinder {
  private readonly marked = new Set<string>();

  /** An entry's line, with `secrets` added if it needs that. */
  mark(line: string): string {
    const fresh = this.find(line).filter((spelling) => !this.marked.has(spelling));
    for (const spelling of fresh) this.marked.add(spelling);
    return fresh.length === 0 ? line : `{"secrets":${JSON.stringify(fresh)},${line.slice(1)}`;
  }
}
