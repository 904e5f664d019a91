const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const INTERRUPTED = 130;
/** A terminal's Ctrl-C reaches us twice under npx: directly, and passed on. */
const ECHO_MS = 500;

/** Calls `stop` at the first signal. A later one exits at once, which still kills the servers. Returns what undoes this. */
export function onSignal(stop: (signal: NodeJS.Signals) => void): () => void {
  let firstAt: number | undefined;
  const listeners = SIGNALS.map((signal) => {
    const listener = (): void => {
      if (firstAt !== undefined && performance.now() - firstAt > ECHO_MS) process.exit(INTERRUPTED);
      if (firstAt === undefined) stop(signal);
      firstAt ??= performance.now();
    };
    process.on(signal, listener);
    return () => process.off(signal, listener);
  });
  return () => {
    for (const remove of listeners) remove();
  };
}
