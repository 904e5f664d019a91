import type { Checker } from '@mcp-inspector/rules';
import type { Session } from './session.ts';

/** The first screen comes before the first check. */
const FIRST_DELAY_MS = 400;
const DELAY_MS = 40;
const SLICE_MS = 8;

/** Runs the rules behind the log, in the time that the page and the server leave free. */
export class Checking {
  /** Absent until the rules have loaded. */
  checker: Checker | undefined;
  private scheduled = true;
  private closed = false;

  constructor(private readonly session: Session) {
    setTimeout(() => void this.restart(), FIRST_DELAY_MS).unref();
    session.log.subscribe(() => this.schedule(DELAY_MS));
    session.onClose(() => {
      this.closed = true;
    });
  }

  /** Checks the whole log afresh, without the rules that are turned off. */
  async restart(off: readonly string[] = []): Promise<void> {
    const { Checker } = await import('@mcp-inspector/rules');
    this.checker = new Checker(this.session.log, { off, secrets: () => this.session.secrets() });
    this.scheduled = false;
    this.schedule(0);
  }

  private schedule(delayMs: number): void {
    if (this.scheduled) return;
    this.scheduled = true;
    const { log } = this.session;
    const lengthBefore = log.length;
    const work = (): void => {
      if (this.closed) return;
      this.scheduled = false;
      const isFlooded = log.length - lengthBefore > 100;
      if (!this.checker?.catchUp(isFlooded ? 1 : SLICE_MS)) this.schedule(isFlooded ? DELAY_MS : 0);
      this.session.changed();
    };
    setTimeout(work, delayMs).unref();
  }
}
