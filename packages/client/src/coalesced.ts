import { delay } from './clock.ts';

/** A server that announces a change whenever it is read would otherwise be read without a pause. */
const PAUSE_BEFORE_REPEAT_MS = 100;

/** Runs `work` once at a time. Any number of calls during a run lead to one more run after it. */
export function coalesced(work: () => Promise<unknown>, stop?: AbortSignal): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;

  async function repeat(): Promise<void> {
    await delay(PAUSE_BEFORE_REPEAT_MS, stop);
    again = false;
    if (!stop?.aborted) await once();
  }

  async function once(): Promise<void> {
    await work();
    running = again ? repeat() : undefined;
  }

  return () => {
    if (running) again = true;
    running ??= once();
    return running;
  };
}
