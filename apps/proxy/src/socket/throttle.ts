/** Long enough for a quick server's reply to go out together with its request. */
const GATHER_MS = 2;
const STEADY_GAP_MS = 60;
const BURST = 6;

/** Runs `work` a moment after it is asked for: at once for a few calls in a row, and at a steady rate in a flood. */
export function throttled(work: () => void): () => void {
  let scheduled = false;
  let allowance = BURST;
  let lastRun = 0;
  return () => {
    if (scheduled) return;
    scheduled = true;
    const run = (): void => {
      const now = performance.now();
      allowance = Math.min(BURST, allowance + (now - lastRun) / STEADY_GAP_MS) - 1;
      lastRun = now;
      scheduled = false;
      work();
    };
    const owedMs = (1 - allowance) * STEADY_GAP_MS - (performance.now() - lastRun);
    setTimeout(run, Math.max(GATHER_MS, owedMs)).unref();
  };
}
