import type { JsonObject } from '@mcp-inspector/json';
import { UsageError } from '@mcp-inspector/target';

export const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** The shell that the line was written for would have expanded a leading `~`. */
export const expandHome = (word: string): string => word.replace(/^~(?=$|\/)/, () => `\${userHome}`);

/** Reads `[cd DIR &&] [env] [KEY=VALUE…] COMMAND [ARG…]` as an entry. */
export function readShellCommand(line: string[]): JsonObject {
  const words = line.map(expandHome);
  const cwd = words[0] === 'cd' && words[2] === '&&' ? words.splice(0, 3)[1] : undefined;
  if (words[0] === 'env' && ASSIGNMENT.test(words[1] ?? '')) words.shift();
  const env: JsonObject = {};
  for (let pair = ASSIGNMENT.exec(words[0] ?? ''); pair; pair = ASSIGNMENT.exec(words[0] ?? '')) {
    env[pair[1] ?? ''] = expandHome(pair[2] ?? '');
    words.shift();
  }
  const [command, ...args] = words;
  if (!command) throw new UsageError('The line has no command. Put one after the variables.');
  const operator = words.find((word) => /^(?:&&|\|\|?|2?>>?|2>&1)$/.test(word));
  if (operator)
    throw new UsageError(`No shell runs the command, so ${operator} would be an argument. Wrap the line in sh -c '…'.`);
  return { command, args, env: Object.keys(env).length > 0 ? env : null, cwd: cwd ?? null };
}
