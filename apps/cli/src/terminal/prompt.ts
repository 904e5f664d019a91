import type { Interface } from 'node:readline/promises';
import { warn } from './style.ts';

let waiting: Interface | undefined;

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);
export const isAsking = (): boolean => waiting !== undefined;

/** Prints whole lines without spoiling one that is being typed: that is drawn again below them. */
export function printAbovePrompt(print: () => void): void {
  if (!waiting) return print();
  const { rows } = waiting.getCursorPos();
  process.stderr.write(`${'\x1b[A'.repeat(rows)}\r\x1b[J`);
  print();
  // Readline goes up by as many rows before it draws.
  process.stderr.write('\n'.repeat(rows));
  waiting.prompt(true);
}

interface LineOptions {
  signal?: AbortSignal;
  hidden?: boolean;
  /** Stands in the line, to be edited. */
  initial?: string;
}

/** Asks for one line at the terminal. Undefined if the user ends the input, or the signal aborts. */
export async function askLine(
  label: string,
  { signal, hidden, initial }: LineOptions = {},
): Promise<string | undefined> {
  const { createInterface } = await import('node:readline/promises');
  if (hidden) process.stderr.write(label);
  const lines = createInterface({ input: process.stdin, output: hidden ? undefined : process.stderr, terminal: true });
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  lines.on('SIGINT', () => {
    lines.close();
    process.emit('SIGINT');
  });
  const answered = lines.question(hidden ? '' : label, { signal }).catch(() => undefined);
  if (initial) lines.write(initial);
  waiting = hidden ? undefined : lines;
  // At once, or what the server says next would draw the prompt again.
  const forget = (): void => {
    if (waiting === lines) waiting = undefined;
  };
  lines.once('close', forget);
  signal?.addEventListener('abort', forget);
  const line = await Promise.race([answered, closed]);
  signal?.removeEventListener('abort', forget);
  lines.close();
  // An aborted question ends its own line.
  if (hidden || (line === undefined && !signal?.aborted)) process.stderr.write('\n');
  return line;
}

/** Asks until the answer starts one of the words. An empty one means the first word. */
export async function askChoice<Word extends string>(
  label: string,
  words: readonly Word[],
  signal: AbortSignal,
): Promise<Word | undefined> {
  for (;;) {
    const typed = (await askLine(label, { signal }))?.trim().toLowerCase();
    if (typed === undefined) return undefined;
    const word = words.find((each) => each.startsWith(typed));
    if (word) return word;
    warn('Answer with one of the letters in brackets.');
  }
}
