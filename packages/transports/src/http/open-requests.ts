/** The HTTP requests that one connection has under way. */
export class OpenRequests {
  private readonly open = new Map<AbortController, Promise<unknown>>();
  private closed = false;

  /** Runs `work` with a signal that aborts with `signal` or with the connection. Being cut off by that is no failure. */
  async track(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.closed) return;
    const controller = new AbortController();
    signal?.addEventListener('abort', () => controller.abort());
    const running = work(controller.signal);
    this.open.set(controller, running);
    try {
      await running;
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      this.open.delete(controller);
    }
  }

  /** Resolves once they have all stopped, and so have nothing more to log. */
  async abortAll(): Promise<void> {
    this.closed = true;
    for (const controller of this.open.keys()) controller.abort();
    await Promise.allSettled(this.open.values());
  }
}
