export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Asks for one line at the terminal. Undefined if the user ends the input, or the signal aborts. */
export async function askLine(
  label: string,
  { signal, hidden }: { signal?: AbortSignal; hidden?: boolean } = {},
): Promise<string | undefined> {
  const { createInterface } = await import('node:readline/promises');
  if (hidden) process.stderr.write(label);
  const lines = createInterface({ input: process.stdin, output: hidden ? undefined : process.stderr, terminal: true });
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  lines.on('SIGINT', () => {
    lines.close();
    process.emit('SIGINT');
  });
  const line = await Promise.race([lines.question(hidden ? '' : label, { signal }).catch(() => undefined), closed]);
  lines.close();
  if (hidden || line === undefined) process.stderr.write('\n');
  return line;
}
