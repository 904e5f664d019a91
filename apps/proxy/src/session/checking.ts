import { asArray } from '@mcp-inspector/json';
import type { Checker } from '@mcp-inspector/rules';
import type { Session } from './session.ts';

/** The first screen comes before the first check. */
const FIRST_DELAY_MS = 600;
const DELAY_MS = 40;
const SLICE_MS = 8;
const OFF_KEY = 'rules off';

/** Runs the rules behind the log, in the time that the page and the server leave free. */
export class Checking {
  /** Absent until the rules have loaded. */
  checker: Checker | undefined;
  private scheduled = true;
  private closed = false;

  constructor(private readonly session: Session) {
    setTimeout(() => void this.load(), FIRST_DELAY_MS).unref();
    session.log.subscribe(() => this.schedule(DELAY_MS));
    session.onClose(() => {
      this.closed = true;
    });
  }

  /** The rules that the user turned off for this server. */
  get off(): readonly string[] {
    return asArray(this.session.preferences.drafts.get(OFF_KEY)).map(String);
  }

  /** The rules have not reached the end of the log. */
  get behind(): boolean {
    return this.scheduled;
  }

  setRule(rule: string, off: boolean): void {
    const others = this.off.filter((each) => each !== rule);
    this.session.preferences.setDraft(OFF_KEY, off ? [...others, rule] : others);
    this.checker?.turnOff(this.off);
    this.session.changed();
  }

  private async load(): Promise<void> {
    const { Checker } = await import('@mcp-inspector/rules');
    this.checker = new Checker(this.session.log, { off: this.off, secrets: () => this.session.secrets() });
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
      const versionBefore = this.checker?.version;
      const isDone = this.checker?.catchUp(isFlooded ? 1 : SLICE_MS);
      if (!isDone) this.schedule(isFlooded ? DELAY_MS : 0);
      if (isDone || this.checker?.version !== versionBefore) this.session.changed();
    };
    setTimeout(work, delayMs).unref();
  }
}
