/** Work that many callers wait for and that runs once. It is cancelled only when the last of them has left. */
export class SharedWork {
  private running: { done: Promise<void>; cancel: AbortController; waiters: number } | undefined;

  /** Starts `work` unless it is under way. Rejects with the signal's reason if that comes first. */
  async join(signal: AbortSignal, work: (cancelled: AbortSignal) => Promise<void>): Promise<void> {
    signal.throwIfAborted();
    if (!this.running) {
      const cancel = new AbortController();
      this.running = { done: work(cancel.signal), cancel, waiters: 0 };
    }
    const { running } = this;
    running.waiters++;
    let leave = (): void => {};
    try {
      await new Promise<void>((resolve, reject) => {
        leave = () => reject(signal.reason);
        signal.addEventListener('abort', leave);
        running.done.then(resolve, reject);
      });
    } finally {
      signal.removeEventListener('abort', leave);
      if (--running.waiters === 0) {
        this.running = undefined;
        running.cancel.abort();
      }
    }
  }
}
