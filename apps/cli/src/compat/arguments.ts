import { isServerUrl } from '@mcp-inspector/target';
import { splitArguments } from '../arguments.ts';

const THEIR_SWITCHES = /^(?:-[qhV]|--(?:quiet|help|version|strict|advertise-apps|stored-auth-only|relogin))$/;
/** The rest of their flags, with those that we lack: these must be refused by name, and never reach the server. */
const THEIR_OPTIONS = new RegExp(
  `^(?:-e|--(?:${[
    'config|catalog|server|server-url|transport|cwd|header|protocol-era|connect-timeout',
    'method|tool-name|tool-arg|tool-args-json|uri|prompt-name|prompt-args|log-level|metadata|tool-metadata',
    'format|output|output-format|client-id|client-secret|client-metadata-url|callback-url',
    'rename|cursor|event-name|event-arg|app-info|verify|require-digests|load(?:-[\\w-]+)?|skill-catalog-[\\w-]+',
    'client-config|dpop|use-stored-auth|no-revoke|oauth-debug|wait-for-auth|list-stored-auth|print-handoff|completion',
  ].join('|')}))(?:=|$)`,
);

const PAIR = /^[^-].*=/s;
/** The flags that take several values, each with the look of one. A drive letter or a `unix:` path is no header. */
const VALUE_PATTERNS = new Map([
  ['--tool-arg', PAIR],
  ['--prompt-args', PAIR],
  ['--metadata', PAIR],
  ['--tool-metadata', PAIR],
  ['--header', /^\w[\w-]*:(?![\\/])/],
]);

export interface CompatSplit {
  own: string[];
  serverWords: string[];
  /** Flags that go to the server although they stand among ours, as a misspelt one of ours would. */
  doubtful: string[];
}

const isMethod = (word: string): boolean => /^--method(?:=|$)/.test(word);

/** Parts the official Inspector's flags from the server's words, in each order that its versions take. */
export function splitCompatArguments(argv: readonly string[]): CompatSplit {
  const words = argv.toSpliced(argv.indexOf('--cli'), 1);
  const dashes = words.includes('--') ? words.indexOf('--') : words.length;
  const [before, after] = [words.slice(0, dashes), words.slice(dashes + 1)];
  // 2.x has the server before the dashes, with the server's flags. 1.x has its own flags there.
  if (after.some(isMethod) && !before.some(isMethod)) {
    const { own, serverWords } = splitArguments(before, []);
    return { own: oneValueToAFlag([...own, ...after]), serverWords, doubtful: [] };
  }
  const leading = splitArguments(oneValueToAFlag(before), []);
  const { own, serverWords, doubtful } = takeTheirFlags(leading.serverWords);
  return { own: [...leading.own, ...own], serverWords: [...serverWords, ...after], doubtful };
}

/** From the server's command on, their flags are ours wherever they stand, and any other word is the server's. */
function takeTheirFlags(words: readonly string[]): CompatSplit {
  const split: CompatSplit = { own: [], serverWords: [], doubtful: [] };
  let isValue = false;
  for (const word of words) {
    const isOption: boolean = !isValue && THEIR_OPTIONS.test(word);
    if (isValue || isOption || THEIR_SWITCHES.test(word)) {
      split.own.push(word);
    } else {
      split.serverWords.push(word);
      if (word.startsWith('--') && split.own.some(isMethod)) split.doubtful.push(word.replace(/=.*/s, ''));
    }
    isValue = isOption && !word.includes('=');
  }
  return split;
}

/** `--tool-arg a=1 b=2 node s.js` has two pairs, and then the server. */
function oneValueToAFlag(words: readonly string[]): string[] {
  let flag: string | undefined;
  return words.flatMap((word, position) => {
    const isFirstValue = flag !== undefined && words[position - 1] === flag;
    if (flag && !isFirstValue && VALUE_PATTERNS.get(flag)?.test(word) && !isServerUrl(word)) return [flag, word];
    if (!isFirstValue) flag = VALUE_PATTERNS.has(word) ? word : undefined;
    return [word];
  });
}
