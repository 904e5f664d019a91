import { isServerUrl } from '@mcp-inspector/target';
import { splitArguments } from '../arguments.ts';

const PAIR_FLAGS = ['--tool-arg', '--prompt-args', '--metadata', '--tool-metadata'];

/** Parts the official Inspector's flags from the server's words, in each order that its versions take. */
export function splitCompatArguments(argv: readonly string[]): { own: string[]; serverWords: string[] } {
  const words = onePairToAFlag(argv.filter((word, position) => word !== '--cli' || position !== argv.indexOf('--cli')));
  const dashes = words.indexOf('--');
  if (dashes < 0) return { own: words, serverWords: [] };
  const [before, after] = [words.slice(0, dashes), words.slice(dashes + 1)];
  const isMethod = (word: string): boolean => /^--method(?:=|$)/.test(word);
  // 1.x has its own flags before the dashes. 2.x has the server before them, with the server's flags.
  if (before.some(isMethod) || !after.some(isMethod)) return { own: before, serverWords: after };
  const { own, serverWords } = splitArguments(before, []);
  return { own: [...own, ...after], serverWords };
}

/** `--tool-arg a=1 b=2 node s.js` has two pairs, and then the server. */
function onePairToAFlag(words: readonly string[]): string[] {
  let flag: string | undefined;
  return words.flatMap((word, position) => {
    const isFirstValue = flag !== undefined && words[position - 1] === flag;
    if (flag && !isFirstValue && /^[^-].*=/s.test(word) && !isServerUrl(word)) return [flag, word];
    if (!isFirstValue) flag = PAIR_FLAGS.includes(word) ? word : undefined;
    return [word];
  });
}
