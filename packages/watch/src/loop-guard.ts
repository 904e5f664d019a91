/** A file that changes this soon after a restart has finished may have been written by the server. */
const AFTERMATH_MS = 1500;
/** A user may save the same file several times in quick succession. */
const QUICK_SAVES = 5;
/** The same, for a file that first changes in the aftermath. A server that writes it so late restarts this often. */
const DOUBTFUL_SAVES = 3;

/** Tells a server's own writes to its sources from the user's, so that restarting on change never loops. */
export class LoopGuard {
  private restarts = 0;
  private calmAt = 0;
  /** For each file, how many more restarts it may cause before things calm down. */
  private readonly allowance = new Map<string, number>();
  private readonly counted = new Set<string>();

  constructor(
    /** The script itself is always the user's. */
    private readonly entry: string | undefined,
  ) {}

  /** A file that appeared or changed while the server first started. */
  suspect(file: string): void {
    this.allowance.set(file, 0);
  }

  /** Whether a change to this file should restart the server. */
  accept(file: string): boolean {
    if (file === this.entry || this.counted.has(file)) return true;
    const isCalm = this.restarts === 0 && performance.now() > this.calmAt;
    const allowance = isCalm ? QUICK_SAVES : (this.allowance.get(file) ?? (this.restarts > 0 ? 1 : DOUBTFUL_SAVES));
    if (allowance === 0) return false;
    this.allowance.set(file, allowance - 1);
    this.counted.add(file);
    return true;
  }

  /** Call this once a burst of changes is over, with the restart and whatever follows from it. */
  async during(restart: Promise<unknown>): Promise<void> {
    this.counted.clear();
    this.restarts++;
    await restart.finally(() => {
      this.restarts--;
      this.calmAt = performance.now() + AFTERMATH_MS;
    });
  }
}
