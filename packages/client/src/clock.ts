/** However much progress a request reports, it ends after this many timeouts. */
export const OVERALL_LIMIT_FACTOR = 60;

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A request's timeout. Progress winds it up again, and it stands still while the user is being asked. */
export class Clock {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private runningSince: number | undefined;
  private spentMs = 0;

  constructor(
    private readonly timeoutMs: number,
    private readonly expire: (limit: 'quiet' | 'overall') => void,
  ) {}

  /** Gives the request a full timeout from now, as far as the overall limit allows. */
  start(): void {
    this.stop();
    if (this.timeoutMs === 0) return;
    const leftMs = this.timeoutMs * OVERALL_LIMIT_FACTOR - this.spentMs;
    this.runningSince = performance.now();
    const limit = leftMs < this.timeoutMs ? 'overall' : 'quiet';
    if (leftMs <= 0) this.expire(limit);
    else this.timer = setTimeout(() => this.expire(limit), Math.min(this.timeoutMs, leftMs, LONGEST_TIMER_MS));
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.runningSince !== undefined) this.spentMs += performance.now() - this.runningSince;
    this.runningSince = undefined;
  }
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export function delay(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', done);
  });
}
